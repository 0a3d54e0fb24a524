"""Ranks the arms, and finds those that cannot be told from the best."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy import special

from respondiff_stats.design import Design
from respondiff_stats.finding import SMALLEST_REGRESSION, standard_error
from respondiff_stats.outcomes import Arm, Outcome
from respondiff_stats.rankings.criteria import Contest, Criterion, Scores
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task

SCHEMA = pa.schema(
    dict.fromkeys(("arm", "outcome", "criterion", "term"), pa.string())
    | dict.fromkeys(("estimate", "behind", "behind_low", "behind_high"), pa.float64())
    | {"rank": pa.int32(), "is_among_best": pa.bool_(), "n": pa.int32()}
)
ERROR_RATE = 0.05


class Standing(NamedTuple):
    estimate: float
    behind: float  # the leader, on the same answers
    reach: float  # of an interval that holds for all the arms at once; NaN without resamples
    n: int


def tasks(study: StudyReader) -> Iterator[Task]:
    for outcome in study.answered_outcomes:
        if outcome.humans and outcome.simulations:
            yield Task(None, outcome.name, rows, (outcome, outcome.humans))


def rows(design: Design, outcome: Outcome, humans: Arm) -> Iterator[pa.Table]:
    paired = {
        name: both
        for name, arm in outcome.simulations.items()
        if _people(both := arm.answers.is_given & humans.answers.is_given) >= SMALLEST_REGRESSION
    }

    if not paired:
        return

    @cache
    def played(*arms: str) -> tuple[Design, dict[str, Scores]]:
        is_shared = np.all([paired[name] for name in arms], axis=0)
        if _people(is_shared) < SMALLEST_REGRESSION:
            return design, {name: {} for name in arms}
        contest = Contest(design, outcome, humans, is_shared)
        return contest.design, {name: contest.scores(outcome.simulations[name]) for name in arms}

    field = main_field(paired)
    scores = played(*field)[1]
    for criterion in scores[field[0]]:
        leader = min(field, key=lambda name: round(criterion.sign * scores[name][criterion][0], 9))
        standings = {}
        for name in paired:
            among, own = played(*field) if name in field else played(name, leader)
            if criterion in own[name]:
                pair = own[name][criterion], own[leader][criterion]
                standings[name] = _standing(among, criterion, *pair, len(paired))
        yield _ranked(criterion, standings)


def main_field(paired: dict[str, np.ndarray]) -> list[str]:
    """The arms that are all compared on the same answers: as many of the fullest as give the most
    comparisons. Each of the rest meets their leader alone, so a small pilot blunts no other."""
    by_size = sorted(paired, key=lambda name: -paired[name].sum())
    shared = np.logical_and.accumulate([paired[name] for name in by_size]).sum(axis=(1, 2))
    return by_size[: (np.arange(len(paired)) * shared).argmax() + 1]


def _people(is_paired: np.ndarray) -> int:
    return int(is_paired.any(axis=1).sum())


def _standing(
    design: Design, criterion: Criterion, own: np.ndarray, leader: np.ndarray, arms: int
) -> Standing:
    behind = (criterion.sign * (own - leader)).round(9) + 0
    error, freedom = standard_error(behind[1:], design)
    # Any of the others might have led by luck, so the rate is shared among them all.
    reach = error * special.stdtrit(freedom, 1 - ERROR_RATE / 2 / max(arms - 1, 1))
    return Standing(round(own[0], 12), behind[0], reach, design.n)


def _ranked(criterion: Criterion, standings: dict[str, Standing]) -> pa.Table:
    estimate, behind, reach, n = np.array([*standings.values()]).T
    # An arm from outside the field may prove ahead of its leader, and so of those behind that one.
    lead = np.nanmin(np.append(behind + reach, 0))
    is_beaten = behind - np.where(behind < 0, np.inf, reach) > lead
    columns = {
        "arm": [*standings],
        "outcome": [criterion.outcome] * len(n),
        "criterion": [criterion.name] * len(n),
        "term": [criterion.term] * len(n),
        "estimate": estimate,
        "behind": behind,
        "behind_low": behind - reach,
        "behind_high": behind + reach,
        "rank": 1 + (behind[:, None] > behind).sum(axis=1),
        "is_among_best": ~is_beaten,
        "n": n.astype(int),
    }
    arrays = [pa.array(columns[f.name], f.type, from_pandas=True) for f in SCHEMA]
    return pa.table(arrays, SCHEMA)
