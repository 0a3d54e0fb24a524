"""How many humans would give a chosen margin of error, going by those who have answered."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np

from respondiff_stats.estimates.correction import Question, corrected
from respondiff_stats.estimates.groups import FEWEST_HUMANS, Groups
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.estimates.quantities import MEAN, Contrast, Quantity, quantities
from respondiff_stats.finding import Z_95
from respondiff_stats.outcomes import Outcome
from respondiff_stats.weighted import NO_VARIANCE
from respondiff_stats.wilson import reach_within


@dataclass(frozen=True)
class Precision:
    """Variances for one interview in a sample of this design, with a value for each column."""

    quantity: Quantity
    term: str | None
    contrast: Contrast
    estimate: np.ndarray
    alone: np.ndarray
    left_by_profile: np.ndarray
    left_by_arm: dict[str, np.ndarray]

    def humans_alone(self, margin: float) -> int:
        return self._whole(self.alone / self._variance_for(margin))

    def humans_helped(self, margin: float, panel_size: int, arm: str | None = None) -> int:
        """With predictions from the profile, and any arm, for a panel that includes them."""
        left = self.left_by_arm[arm] if arm else self.left_by_profile
        # What is predicted is known only as well as the panel gives it. The profile predicts no
        # effect, and that is known exactly.
        predicted = (self.alone if self.contrast == MEAN else self.left_by_profile) - left
        room = self._variance_for(margin) - predicted.clip(0) / panel_size
        alone = self.humans_alone(margin)
        return alone if alone >= panel_size else min(self._whole(left / room), alone)

    def _variance_for(self, margin: float) -> np.ndarray | float:
        """A rare answer's interval is wider than its variance alone makes it."""
        if self.contrast != MEAN:
            return (margin / Z_95) ** 2
        low, high = self.quantity.limits
        reach = reach_within((self.estimate - low) / (high - low), margin / (high - low))
        return (reach * (high - low) / Z_95) ** 2

    def _whole(self, people: np.ndarray) -> int:
        """Enough for every option, and for an interval to be given at all."""
        return max(int(np.ceil(np.nanmax(people))), FEWEST_HUMANS * len(self.contrast))


def precisions(panel: Panel, outcome: Outcome, arms: Collection[str]) -> Iterator[Precision]:
    """For the mean, or a nominal outcome's shares, and each effect, if the humans are enough."""
    groups = Groups(panel.design)
    for quantity in quantities(outcome):
        if not outcome.humans or (quantity.name == "share" and not outcome.is_nominal):
            continue
        answers = quantity.values(outcome.humans, panel.sample_weights)[:, 0]
        question = Question(panel, groups, answers, outcome.name)
        for term, contrast in quantity.contrasts.items():
            alone = _variance(question, contrast, np.zeros(answers.shape))
            if question.sizes(contrast).are_enough[0] and alone.max() > NO_VARIANCE:
                estimate = question.figure(answers, contrast).values[0]
                by_profile = _variance(question, contrast, question.from_profile)
                by_arm = {
                    name: by_profile * _share_left(question, quantity, contrast, name)
                    for name in arms
                    if name in outcome.simulations
                }
                yield Precision(quantity, term, contrast, estimate, alone, by_profile, by_arm)


def _variance(question: Question, contrast: Contrast, predicted: np.ndarray) -> np.ndarray:
    """For one interview, with a panel so large that its own predicted figure is certain."""
    groups, humans = question.groups, question.figure(question.answers, contrast)
    gap = question.figure(-predicted, contrast)
    variance = corrected(groups, humans, gap, question.sizes(contrast).freedom)[1]
    return variance[0] * question.panel.is_sampled.sum()


def _share_left(whole: Question, quantity: Quantity, contrast: Contrast, name: str) -> np.ndarray:
    """Of the profile's variance, once an arm is added, among the humans whom it answered for."""
    arm = quantity.outcome.simulations[name]
    simulated = quantity.values(arm)[:, 0]
    panel = replace(whole.panel, is_sampled=whole.panel.is_sampled & np.isfinite(simulated[:, 0]))
    own = Question(panel, whole.groups, whole.answers, quantity.outcome.name)
    if not own.sizes(contrast).are_enough[0]:
        return np.ones(1)
    predicted = own.from_profile + np.nan_to_num(own.added_by(simulated, arm.conditions))
    without = _variance(own, contrast, own.from_profile)
    return np.fmin(_variance(own, contrast, predicted) / without, 1)
