"""The distributions of the human and simulated answers of the same respondents.

A distance is an array: its observed value, then its value after each random swap of human and
simulated answers.
"""

from functools import cached_property

import numpy as np
from scipy import sparse, special

from respondiff_stats import weighted
from respondiff_stats.arrays import Answers, Claims
from respondiff_stats.design import Design


class Distributions:
    def __init__(self, design: Design, human: Answers, simulated: Answers) -> None:
        self._design, self._sides = design, (human, simulated)
        self._values = np.union1d(*(side.values[side.masses > 0] for side in self._sides))

    def emd(self) -> np.ndarray:
        return self._area(self._mass_gaps @ self._swapped_shares)

    def emd_errors(self) -> np.ndarray:
        """For each resample, the EMD between its gap and the sample's."""
        gaps = self._resampled_gaps()
        return self._area(gaps[:, 1:] - gaps[:, :1])

    def resampled_emd(self) -> np.ndarray:
        """In the sample, then in each resample."""
        return self._area(self._resampled_gaps())

    def human_spread(self) -> float:
        """The humans' mean distance from their median: the EMD of the best constant answer."""
        below = self._below(self._sides[0])
        return np.diff(self._values) @ np.minimum(below, 1 - below)

    def doubt(self) -> float:
        """The factor by which swaps understate chance, when they trade one answer for several.

        Humans who happen to lack a rare answer look less noisy than they are. If the two sides
        had one distribution, they would vary as much as the pooled simulated answers do.
        """
        human, simulated = self._sides
        if simulated.masses.max(axis=1).min() == 1:
            return 1
        human_variety, simulated_variety = (
            np.diff(self._values) @ (below * (1 - below)) for below in map(self._below, self._sides)
        )
        # The squared gap between each respondent's two cumulative distributions.
        gaps = _mean_distances(human, simulated) - _mean_distances(simulated, simulated) / 2
        noise = weighted.mean(gaps, self._design.weights)
        return np.sqrt(1 + max(simulated_variety - human_variety, 0) / noise)

    def _below(self, side: Answers) -> np.ndarray:
        """The share of its answers at or below each value but the last."""
        return (_masses_at(self._values, side) @ self._swapped_shares[:, 0]).cumsum()[:-1]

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
    def _swapped_shares(self) -> np.ndarray:
        """Respondent x swap: their share of the sample, negative where they are swapped."""
        return (self._design.signs * (self._design.weights / self._design.n)).T

    def _resampled_gaps(self) -> np.ndarray:
        weights = self._design.replicate_weights
        return self._mass_gaps @ weights.T / weights.sum(axis=1)

    @cached_property
    def _mass_gaps(self) -> sparse.csc_array:
        human, simulated = (_masses_at(self._values, side) for side in self._sides)
        return simulated - human

    def _area(self, gaps: np.ndarray) -> np.ndarray:
        """Between two cumulative distributions, from the gap in their mass at each value."""
        return np.diff(self._values) @ np.abs(gaps.cumsum(axis=0)[:-1])


def _mean_distances(first: Answers, second: Answers) -> np.ndarray:
    """For each respondent, between a draw from each."""
    distances = abs(first.values[:, :, None] - second.values[:, None, :])
    return np.einsum("ij,ijk,ik->i", first.masses, distances, second.masses)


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


def drawn_scores(claims: Claims) -> Answers:
    """The simulated scores that one draw from each claim's masses gives, with their masses."""
    steps, is_paired = round(claims.steps), claims.is_paired
    n, size = len(is_paired), len(claims.names) * steps + 1
    spectrum = np.ones((n, size // 2 + 1), complex)
    for index, rows in enumerate(is_paired.T):
        answers, masses = claims.simulated[rows, index], np.zeros((rows.sum(), size))
        places = np.arange(len(masses))[:, None], (answers.values * steps).round().astype(int)
        np.add.at(masses, places, answers.masses)
        spectrum[rows] *= np.fft.rfft(masses)
    values = np.arange(size) / (steps * is_paired.sum(axis=1, keepdims=True))
    return Answers(values.round(12), np.fft.irfft(spectrum, size).round(12).clip(0))
