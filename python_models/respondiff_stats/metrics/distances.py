"""Distances between the human and simulated distributions, and their noise floors.

A distance is an array: its observed value, then its value after each random swap of human and
simulated answers.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import sparse, special

from respondiff_stats.arrays import Answers, Claims, Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, half_width, undefined
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task


class Distributions:
    """Of the human and the simulated answers of the same respondents."""

    def __init__(self, design: Design, human: Answers, simulated: Answers) -> None:
        self._design, self._sides = design, (human, simulated)
        self._values = np.union1d(*(side.values[side.masses > 0] for side in self._sides))
        # Respondent x swap: their share of the sample, negative where they are swapped.
        self._swapped_shares = (design.signs * (design.weights / design.n)).T

    def emd(self) -> np.ndarray:
        return self._area(self._mass_gaps @ self._swapped_shares)

    def emd_errors(self) -> np.ndarray:
        """For each resample, the EMD between its gap and the sample's."""
        weights = self._design.replicate_weights
        gaps = self._mass_gaps @ weights.T / weights.sum(axis=1)
        return self._area(gaps[:, 1:] - gaps[:, :1])

    def jsd(self, steps: float) -> np.ndarray:
        """In bits, over the points that cut the scale into that many steps."""
        steps = max(round(steps), 1)
        places = (self._values * steps).round(9)
        points = np.union1d(np.floor(places), np.ceil(places))
        human, simulated = (
            _masses_at(points, Answers((side.values * steps).round(9), side.masses))
            for side in self._sides
        )
        middle = (human + simulated) @ self._swapped_shares[:, :1] / 2
        half_gap = (simulated - human) @ self._swapped_shares / 2
        sides = (middle + half_gap).clip(0), (middle - half_gap).clip(0)
        nats = np.mean([special.rel_entr(side, middle).sum(axis=0) for side in sides], axis=0)
        return (nats / np.log(2)).clip(0)

    @cached_property
    def _mass_gaps(self) -> sparse.csc_array:
        human, simulated = (_masses_at(self._values, side) for side in self._sides)
        return simulated - human

    def _area(self, gaps: np.ndarray) -> np.ndarray:
        """Between two cumulative distributions, from the gap in their mass at each value."""
        return np.diff(self._values) @ np.abs(gaps.cumsum(axis=0)[:-1])


def _masses_at(points: np.ndarray, answers: Answers) -> sparse.csc_array:
    """Point x respondent. A value between two points is shared between them."""
    has_mass = answers.masses > 0
    mass = answers.masses[has_mass]
    place = np.interp(answers.values[has_mass], points, np.arange(len(points)))
    below, above = np.floor(place), np.ceil(place)
    shares = np.column_stack([mass * (1 - (place - below)), mass * (place - below)])
    neighbours = np.column_stack([below, above]).astype(int)
    return sparse.csc_array(
        (shares.ravel(), neighbours.ravel(), 2 * np.append(0, has_mass.sum(axis=1).cumsum())),
        shape=(len(points), len(has_mass)),
    )


def _tested(metric: str, term: str | None, n: int, distance: np.ndarray) -> Finding:
    p_value = np.mean(distance >= distance[0] - 1e-12)
    return Finding(metric, term, n, distance[0], p_value=p_value, reference=distance[1:].mean())


def score_distances(design: Design, simulation: Simulation, claims: Claims) -> Iterator[Finding]:
    whole = np.ones((design.n, 1))
    sides = (Answers(each[:, None], whole) for each in (simulation.human_scores, simulation.scores))
    scores = Distributions(design, *sides)
    steps = len(claims.names) * claims.steps
    for metric, distance in ("emd", scores.emd()), ("jsd", scores.jsd(steps)):
        # Asking separately and averaging both narrow a score, so its distance is no test.
        yield _tested(metric, None, design.n, distance)._replace(p_value=np.nan)


def claim_distances(design: Design, _: Simulation, claims: Claims) -> Iterator[Finding]:
    emds, errors = [], []
    for index, (claim, both) in enumerate(zip(claims.names, claims.is_paired.T, strict=True)):
        paired = design.among(both)
        if reason := paired.why_withheld:
            yield from undefined(["emd", "jsd"], paired.n, reason, [claim] if claim else [])
            continue
        answers = Distributions(paired, claims.human[both, index], claims.simulated[both, index])
        emds.append(answers.emd())
        errors.append(answers.emd_errors())
        if claim is not None:
            yield _tested("emd", claim, paired.n, emds[-1])
            yield _tested("jsd", claim, paired.n, answers.jsd(claims.steps))

    if not emds:
        yield Finding("claim_emd", None, design.n, note=design.too_few)
        return
    distance, error = np.mean(emds, axis=0), np.mean(errors, axis=0)
    # By the triangle inequality, the true distance is within the sampling error's own EMD.
    usable = error[np.isfinite(error)]
    reach = usable.sum() / len(usable) + half_width(error)
    yield _tested("claim_emd", None, design.n, distance)._replace(
        ci_low=np.maximum(distance[0] - reach, 0), ci_high=distance[0] + reach
    )


MEASURES = (score_distances, claim_distances)


def tasks(study: StudyReader) -> Iterator[Task]:
    for each in study.simulations:
        yield Task(each.arm, each.outcome, _findings, (each, study.claims[each.arm, each.outcome]))


def _findings(design: Design, simulation: Simulation, claims: Claims) -> Iterator[Finding]:
    design, claims = design.among(simulation.rows), claims.among(simulation.rows)
    if reason := design.why_withheld:
        yield from undefined(["emd", "jsd"], design.n, reason)
        return
    for measure in MEASURES:
        yield from measure(design, simulation, claims)
