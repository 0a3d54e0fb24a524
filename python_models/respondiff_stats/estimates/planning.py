"""How many humans would give a chosen margin of error, going by those who have answered."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from respondiff_stats.estimates.correction import Question
from respondiff_stats.estimates.groups import FEWEST_HUMANS, Groups
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.estimates.quantities import MEAN, Contrast, Quantity, quantities
from respondiff_stats.finding import Z_95
from respondiff_stats.outcomes import Outcome


@dataclass(frozen=True)
class Precision:
    """Variances for one interview in a sample of this design, with a value for each column."""

    quantity: Quantity
    term: str | None
    contrast: Contrast
    alone: np.ndarray
    left_by_profile: np.ndarray
    left_by_arm: dict[str, np.ndarray]

    def humans_alone(self, margin: float) -> int:
        return self._whole(self.alone / (margin / Z_95) ** 2)

    def humans_helped(self, margin: float, panel_size: int, arm: str | None = None) -> int:
        """With predictions from the profile, and any arm, for a panel that includes them."""
        left = self.left_by_arm[arm] if arm else self.left_by_profile
        # What is predicted is known only as well as the panel gives it. The profile predicts no
        # effect, and that is known exactly.
        predicted = (self.alone if self.contrast == MEAN else self.left_by_profile) - left
        room = (margin / Z_95) ** 2 - predicted.clip(0) / panel_size
        alone = self.humans_alone(margin)
        return alone if alone >= panel_size else min(self._whole(left / room), alone)

    def _whole(self, people: np.ndarray) -> int:
        """Enough for every option, and for an interval to be given at all."""
        return max(int(np.ceil(people.max())), FEWEST_HUMANS * len(self.contrast))


def precisions(panel: Panel, outcome: Outcome, arms: Collection[str]) -> Iterator[Precision]:
    """For the mean, or a nominal outcome's shares, and each effect, if the humans are enough."""
    groups = Groups(panel.design)
    for quantity in quantities(outcome):
        if outcome.humans and (quantity.name != "share" or outcome.is_nominal):
            answers = quantity.values(outcome.humans, panel.sample_weights)[:, 0]
            yield from _precisions(Question(panel, groups, answers, outcome.name), quantity, arms)


def _precisions(
    question: Question, quantity: Quantity, arms: Collection[str]
) -> Iterator[Precision]:
    def variance(values: np.ndarray, contrast: Contrast) -> np.ndarray:
        figures = question.figure(values, contrast)
        return question.groups.variance(figures)[0] * question.panel.is_sampled.sum()

    contrasts = {
        term: contrast
        for term, contrast in quantity.contrasts.items()
        if question.sizes(contrast).are_enough[0]
    }
    if not contrasts:
        return
    left = question.answers - question.from_profile
    added = {
        name: question.added_by(quantity.values(arm)[:, 0], arm.conditions)
        for name, arm in quantity.outcome.simulations.items()
        if name in arms
    }
    for term, contrast in contrasts.items():
        alone = variance(question.answers, contrast)
        by_profile = np.minimum(variance(left, contrast), alone)
        by_arm = {}
        for name, own in added.items():
            # An arm may have answered for just some of the humans, and is judged on those.
            without = variance(np.where(np.isnan(own), np.nan, left), contrast)
            by_arm[name] = by_profile * np.fmin(variance(left - own, contrast) / without, 1)
        yield Precision(quantity, term, contrast, alone, by_profile, by_arm)
