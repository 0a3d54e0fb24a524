"""What a study's intervals should cover, from a far larger sample without the product."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd

from benchmarks.calibration.population import Population
from benchmarks.calibration.simulators import Arm

type Truth = tuple[str, str, str | None, float]  # outcome, metric, term and value

LARGE = 20_000
# A perfect simulator has no gap on these, whatever their term.
ZERO_IF_PERFECT = (
    "agreement_excess",
    "block_distance",
    "claim_emd",
    "coupling_excess",
    "effect_gap",
    "mean_gap",
    "r2_excess",
    "scaled_emd",
    "share_gap",
    "shift_excess",
    "shift_signal",
    "slope_gap",
    "subgroup_gap",
    "tvd",
    "weight_gap",
)


def truths(population: Population, arm: Arm, random: np.random.Generator) -> Iterator[Truth]:
    sample = replace(population, sampling=None).interview(LARGE, random)
    draws, conditions = arm.answers(sample, random), sample.conditions
    simulated = draws.groupby("id").mean().where(sample.answers.notna())
    human = sample.answers.where(simulated.notna())
    sides = human, simulated
    ranks, centred = {}, {}
    for outcome, columns in population.columns.items():
        if outcome in population.nominal:
            yield from _choices(outcome, human[columns], draws[columns], population.tops[outcome])
            continue
        own = [side[columns] / population.tops[outcome] for side in sides]
        h, s = scores = [side.mean(axis=1).round(12) for side in own]
        ranks[outcome] = [_ranked(side, conditions) for side in scores]
        centred[outcome] = [
            (side - side.groupby(conditions).transform("mean")).mean(axis=1) for side in own
        ]
        means = s.groupby(conditions).mean()
        for code in means.index[1:]:
            yield outcome, "effect", f"t={code}", means[code] - means[0]
        yield outcome, "mean", None, _mean(simulated, columns) / population.tops[outcome]
        yield outcome, "sd_ratio", None, s.std() / h.std()
        yield outcome, "spearman", None, ranks[outcome][0].corr(ranks[outcome][1])
        yield outcome, "pearson", None, centred[outcome][0].corr(centred[outcome][1])
        without, helped = _unexplained(sample.people, *centred[outcome])
        yield outcome, "added_r2", None, without - helped
        yield outcome, "sample_gain", None, without / helped
    for first, second in combinations(ranks, 2):
        ranked = [a.corr(b) for a, b in zip(ranks[first], ranks[second], strict=True)]
        linear = [a.corr(b) for a, b in zip(centred[first], centred[second], strict=True)]
        yield first, "coupling_gap", second, ranked[1] - ranked[0]
        yield first, "linear_coupling_gap", second, linear[1] - linear[0]


def _ranked(scores: pd.Series, conditions: np.ndarray) -> pd.Series:
    groups = scores.groupby(conditions)
    return (groups.rank() - 0.5) / groups.transform("count")


def _choices(outcome: str, human: pd.DataFrame, draws: pd.DataFrame, top: int) -> Iterator[Truth]:
    """Arrays are option x person x claim."""
    codes = range(top + 1)
    masses = np.array(
        [(draws == code).where(draws.notna()).astype(float).groupby("id").mean() for code in codes]
    )
    chosen = np.array([human == code for code in codes])
    is_likeliest = masses == masses.max(axis=0)

    def mean(values: np.ndarray) -> float:
        return pd.DataFrame(values).where(human.notna().to_numpy()).mean(axis=1).mean()

    for code in codes:
        yield outcome, "share", str(code), mean(masses[code])
    yield (
        outcome,
        "accuracy",
        None,
        mean((is_likeliest & chosen).sum(0) / is_likeliest.sum(0).clip(1)),
    )
    yield outcome, "brier", None, mean(((masses - chosen) ** 2).sum(axis=0))


def _mean(answers: pd.DataFrame, columns: list[str]) -> float:
    return answers[columns].mean(axis=1).mean()


def _unexplained(people: pd.DataFrame, human: pd.Series, simulated: pd.Series) -> list[float]:
    """The share of the human scores' variance left by the profile, then with the simulation too."""
    rows = human.notna().to_numpy()
    known = np.column_stack([np.ones(len(people)), people.fillna(0), people.isna()])
    fits = known[rows], np.column_stack([known, simulated])[rows]
    y = human[rows].to_numpy()
    return [np.var(y - x @ np.linalg.lstsq(x, y)[0]) / np.var(y) for x in fits]
