"""Draws respondents' profiles: their own answers, their alters and the ties between them."""

from itertools import combinations

import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.optimize import minimize_scalar

from examples.generator.marginals import Floats, Marginal, blend, with_moments
from examples.generator.recipe import Recipe, Target
from respondiff.config.profile import Alters, Variable
from respondiff.config.scale import Scale
from respondiff.config.study import StudyConfig

Columns = dict[str, Floats]


def draw_profiles(
    config: StudyConfig, recipe: Recipe, respondents: int, rng: Generator
) -> tuple[Columns, pd.DataFrame]:
    """The survey file's columns, and the value of each variable that they imply."""
    assert config.alters and config.alters.slots
    traits: Columns = {}
    values: Columns = {}
    columns: Columns = {}
    for key, target in recipe.variables.items():
        variable = config.variables[key]
        trait = rng.standard_normal(respondents)
        for leader, correlation in target.follows.items():
            trait = blend(np.sign(correlation) * traits[leader], trait, correlation**2)
        traits[key] = trait
        if variable.kind == "size":
            values[key] = with_moments(1, config.alters.slots, target.mean, target.sd).assign(trait)
            continue
        if variable.is_from_alters:
            sizes = values["network_size"]
            values[key], drawn = _draw_network(config.alters, variable, target, trait, sizes, rng)
        else:
            values[key], drawn = _draw_own_answers(variable, target, trait, rng)
        columns |= drawn
    return columns, pd.DataFrame(values)


def limits_of(scale: Scale) -> tuple[float, float]:
    assert scale.limits
    return scale.limits


def _draw_own_answers(
    variable: Variable, target: Target, trait: Floats, rng: Generator
) -> tuple[Floats, Columns]:
    names = [variable.column] if variable.column else list(variable.items)
    if target.shares:
        codes, shares = np.array(list(target.shares.items())).T
        levels = Marginal(codes, shares).assign(trait)
        return levels, {names[0]: levels}
    low, high = limits_of(variable)
    count = len(names)
    totals = with_moments(*(count * x for x in (low, high, target.mean, target.sd))).assign(trait)
    # Share each total out evenly, then move a point between two items for half of the respondents.
    items = (totals[:, None] + np.arange(count)) // count
    moves = (items[:, 0] > low) & (items[:, -1] < high) & (rng.random(len(trait)) < 0.5)
    items[moves, 0] -= 1
    items[moves, -1] += 1
    return totals / count, {
        name: low + high - answers if name in variable.reverse else answers
        for name, answers in zip(names, rng.permuted(items, axis=1).T, strict=True)
    }


def _draw_network(
    alters: Alters, variable: Variable, target: Target, trait: Floats, sizes: Floats, rng: Generator
) -> tuple[Floats, Columns]:
    """One attribute of every alter or, for density, the tie of every pair."""
    assert alters.slots
    slots = range(1, alters.slots + 1)
    if variable.attribute:
        scale = alters.attributes[variable.attribute]
        last_slots = {scale.column.format(i=i): i for i in slots}
    else:
        assert alters.ties and alters.ties.column
        last_slots = {alters.ties.column.format(i=i, j=j): j for i, j in combinations(slots, 2)}
    exists = np.array(list(last_slots.values())) <= sizes[:, None]
    if variable.kind == "mean":
        marginal = with_moments(*limits_of(scale), target.mean, target.alter_sd)
    else:
        marginal = with_moments(0, 1, target.mean)
    cells = _draw_cells(marginal, target.sd, trait, exists, rng)
    means = pd.DataFrame(cells).mean(axis="columns").to_numpy()
    for codes in variable.share.values():
        other = next(code for code in scale.values if code not in codes)
        cells[exists] = np.where(cells[exists] == 1, codes[0], other)
    return means, dict(zip(last_slots, cells.T, strict=True))


def _draw_cells(
    marginal: Marginal, sd_of_means: float, trait: Floats, exists: np.ndarray, rng: Generator
) -> Floats:
    """Fill the cells that exist, as alike within a row as the SD of the rows' means requires."""
    cells = np.full(exists.shape, np.nan)
    rows = exists.nonzero()[0]
    if not len(rows):
        return cells
    weights = 1 / exists.sum(axis=1)[rows]
    noise = rng.standard_normal(len(rows))

    def draw(likeness: float) -> Floats:
        return marginal.assign(blend(trait[rows], noise, likeness), weights)

    def miss(likeness: float) -> float:
        means = np.bincount(rows, draw(likeness) * weights, len(trait))[exists.any(axis=1)]
        return (means.std() - sd_of_means) ** 2

    fit = minimize_scalar(miss, bounds=(0, 1), method="bounded", options={"xatol": 1e-3})
    cells[exists] = draw(round(fit.x, 2))
    return cells
