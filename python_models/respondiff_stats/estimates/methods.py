"""A quantity's estimates by each method, with intervals, as arrays of group x question x column."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from respondiff_stats.estimates.correction import Question, corrected
from respondiff_stats.estimates.groups import Groups, Sizes
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.estimates.quantities import Quantity, members
from respondiff_stats.finding import errors_in_95
from respondiff_stats.wilson import wilson

HUMAN = "human"


class Key(NamedTuple):
    method: str
    arm: str
    term: str | None


class Estimates(NamedTuple):
    """The estimate is NaN where it is withheld."""

    estimate: np.ndarray
    ci_low: np.ndarray
    ci_high: np.ndarray
    n: np.ndarray


def from_humans(
    panel: Panel, groups: Groups, quantity: Quantity, without: Collection[str] = ()
) -> dict[Key, Estimates]:
    """Alone, and corrected with the profile and with each arm but those that it goes `without`."""
    outcome = quantity.outcome
    if not outcome.humans:
        return {}
    answers = quantity.values(outcome.humans, panel.sample_weights)
    arms = outcome.simulations if panel.can_correct else {}
    simulated = {name: quantity.values(arm) for name, arm in arms.items() if name not in without}

    by_question = defaultdict(list)
    for index in range(answers.shape[1]):
        question = Question(panel, groups, answers[:, index], outcome.name)
        own = {name: values[:, index] for name, values in simulated.items()}
        for key, estimates in _each_method(question, quantity, own):
            by_question[key].append(estimates)
    return {key: Estimates(*np.stack(each, axis=2)) for key, each in by_question.items()}


def _each_method(
    question: Question, quantity: Quantity, arms: dict[str, np.ndarray]
) -> Iterator[tuple[Key, Estimates]]:
    groups, simulations = question.groups, quantity.outcome.simulations
    added = {
        name: question.added_by(values, simulations[name].conditions)
        for name, values in arms.items()
    }
    for term, contrast in quantity.contrasts.items():
        humans, sizes = question.figure(question.answers, contrast), question.sizes(contrast)
        results = {Key("humans", HUMAN, term): (humans.values, groups.variance(humans))}
        if question.panel.can_correct:
            gap = question.profile_gap(contrast)
            results[Key("profile", HUMAN, term)] = corrected(groups, humans, gap, sizes.freedom)
        for name, own in added.items():
            both = gap + question.arm_gap(own, simulations[name].conditions, contrast)
            results[Key("corrected", name, term)] = corrected(groups, humans, both, sizes.freedom)
        for key, (estimate, variance) in results.items():
            yield key, _with_intervals(quantity, estimate, variance, sizes)


def _with_intervals(
    quantity: Quantity, estimate: np.ndarray, variance: np.ndarray, sizes: Sizes
) -> Estimates:
    people, effective, freedom = (each[:, None] for each in sizes)
    # Each covariate takes up some of the noise in the sample, and adds as much of its own.
    reach = errors_in_95(freedom) * np.sqrt(variance) / (1 - quantity.covariates / people[0])
    is_shown = sizes.are_enough[:, None] & (people[0] > 2 * quantity.covariates)
    if quantity.name == "effect":
        figures = np.array([estimate, estimate - reach, estimate + reach])
        is_shown = is_shown & (reach > 1e-9)
    else:
        low, high = quantity.limits
        p = ((estimate - low) / (high - low)).clip(0, 1)
        # Each option has a correction of its own, and together they must still make a whole.
        p = p / p.sum(axis=1, keepdims=True) if quantity.name == "share" else p
        figures = low + (high - low) * np.array([p, *wilson(p, reach / (high - low), effective)])
    estimate, ci_low, ci_high = np.where(is_shown, figures, np.nan)
    return Estimates(estimate, ci_low, ci_high, np.broadcast_to(people, estimate.shape))


def from_simulations(panel: Panel, groups: Groups, quantity: Quantity) -> dict[Key, Estimates]:
    """Each arm alone. An interval would leave out its bias, and pass for a margin of error."""
    design, results = panel.design, {}
    for name, arm in quantity.outcome.simulations.items():
        values = quantity.values(arm, design.weights)
        flat, shape = values.reshape(design.n, -1), (-1, *values.shape[1:])
        for term, contrast in quantity.contrasts.items():
            means, counts = [], []
            for code in contrast:
                is_known = np.isfinite(flat) & members(arm.conditions, code)[:, None]
                weights = is_known * design.weights[:, None]
                means.append(groups.totals(np.nan_to_num(flat) * weights) / groups.totals(weights))
                counts.append(groups.totals(is_known))
            is_shown = np.min(counts, axis=0) >= design.smallest_group
            estimate = np.where(is_shown, np.subtract.reduce(means), np.nan).reshape(shape)
            none, n = np.full(estimate.shape, np.nan), np.sum(counts, axis=0).reshape(shape)
            results[Key("simulated", name, term)] = Estimates(estimate, none, none, n)
    return results
