"""Corrects the humans' figure by how their predicted answers differ from everyone's."""

from functools import cached_property, reduce

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.estimates.groups import Figures, Groups, Sizes
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.estimates.quantities import MEAN, Contrast, members
from respondiff_stats.estimates.ridge import cross_fitted
from respondiff_stats.finding import SMALLEST_REGRESSION


class Question:
    """The sampled humans' answers to one question: respondent x column, NaN without one."""

    def __init__(self, panel: Panel, groups: Groups, answers: np.ndarray, outcome: str) -> None:
        self.panel, self.groups, self.answers = panel, groups, answers
        self.weights = panel.sample_weights * np.isfinite(answers[:, 0])
        self.conditions = panel.conditions.get(outcome, np.zeros(len(answers)))

    def figure(self, values: np.ndarray, contrast: Contrast) -> Figures:
        """Among the sampled."""
        return self._contrasted(values, self.panel.sample_weights, self.conditions, contrast)

    def sizes(self, contrast: Contrast) -> Sizes:
        """The humans behind a figure, and the precision of its smallest condition."""
        each = [self.groups.sizes(self.weights * members(self.conditions, c)) for c in contrast]
        people, effective, freedom = np.array(each).swapaxes(0, 1)
        return Sizes(people.sum(axis=0), effective.min(axis=0), freedom.min(axis=0))

    @cached_property
    def from_profile(self) -> np.ndarray:
        """Everyone's predicted answer, less the mean of their condition."""
        return cross_fitted([self._features], self._targets, self.weights, self.panel.folds)

    def added_by(self, simulated: np.ndarray, conditions: np.ndarray) -> np.ndarray:
        """How an arm's answers change those predictions. NaN where it gave none."""
        weights = self.weights * np.isfinite(simulated[:, 0])
        if np.count_nonzero(weights) < SMALLEST_REGRESSION:
            return np.full(self.answers.shape, np.nan)
        own = weighted.centred_within(simulated, conditions, weights)
        # One penalty serves both, so the arm is scaled to weigh as much as the whole profile.
        variance = weighted.mean(np.nan_to_num(own) ** 2, weights).sum()
        scale = np.sqrt(max(self._features.shape[1], 1) / variance) if variance > 1e-12 else 0
        blocks = [self._features, scale * np.nan_to_num(own)]
        predicted = cross_fitted(blocks, self._targets, weights, self.panel.folds)
        return np.where(np.isfinite(own), predicted - self.from_profile, np.nan)

    def profile_gap(self, contrast: Contrast) -> Figures:
        """Everyone's predicted figure minus the sample's, whether or not they all answered."""
        everyone = self.groups.means(self.from_profile, self.panel.design.weights)
        # The profile predicts the same in every condition, and so no effect.
        factors = np.full((len(everyone.values), 1), float(contrast == MEAN))
        return self.groups.scaled(everyone, factors) - self.figure(self.from_profile, contrast)

    def arm_gap(self, added: np.ndarray, conditions: np.ndarray, contrast: Contrast) -> Figures:
        """Likewise for what an arm adds, among those whom it answered for. To count the others
        as 0 would take an arm that answered only for the sample to know about the rest."""
        panel, totals = self.panel, self.groups.totals
        is_known = np.isfinite(added[:, 0])
        everyone = self._contrasted(added, panel.design.weights, conditions, contrast)
        sides = [panel.sample_weights * members(conditions, code) * is_known for code in contrast]
        share = totals(panel.sample_weights * is_known) / totals(panel.sample_weights)
        share = np.where(np.all([totals(side) > 0 for side in sides], axis=0), share, 0)
        return self.groups.scaled(everyone - self.figure(added, contrast), share[:, None])

    def _contrasted(
        self, values: np.ndarray, weights: np.ndarray, conditions: np.ndarray, contrast: Contrast
    ) -> Figures:
        means = (self.groups.means(values, weights * members(conditions, c)) for c in contrast)
        return reduce(Figures.__sub__, means)

    @cached_property
    def _targets(self) -> np.ndarray:
        return np.nan_to_num(weighted.centred_within(self.answers, self.conditions, self.weights))

    @cached_property
    def _features(self) -> np.ndarray:
        return self.panel.features - weighted.mean(self.panel.features, self.weights)


def corrected(
    groups: Groups, humans: Figures, gap: Figures, freedom: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The estimates and variances after adding as much of the gap as makes them most precise."""
    own, shared, noise = (
        groups.variance(humans),
        groups.covariance(humans, gap),
        groups.variance(gap),
    )
    share = np.where(noise > 1e-12 * own + 1e-24, -shared / noise, 0).clip(0, 1)
    variance = (own + 2 * share * shared + share**2 * noise).clip(0)
    # That share is fitted to the same clusters that the variance is taken from.
    allowance = 1 + 2 / freedom[:, None].clip(1)
    return humans.values + share * gap.values, np.minimum(variance * allowance, own)
