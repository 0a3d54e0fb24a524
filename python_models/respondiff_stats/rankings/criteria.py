"""How well an arm does on some of the answers, under every row of replicate weights."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from respondiff_stats import correlations, weighted
from respondiff_stats.design import Design
from respondiff_stats.distributions import Distributions
from respondiff_stats.estimates.quantities import Quantity
from respondiff_stats.metrics.choices import hits
from respondiff_stats.outcomes import Arm, Outcome, adjusted, over_claims


class Criterion(NamedTuple):
    name: str
    outcome: str
    term: str | None = None

    @property
    def sign(self) -> int:
        """Turns a figure into a loss: only agreement is better when it is higher."""
        return -1 if self.name == "agreement" else 1


Scores = dict[Criterion, np.ndarray]


class Contest:
    """The humans' answers to an outcome, cut to those that `is_shared`: respondent x claim."""

    def __init__(
        self, design: Design, outcome: Outcome, humans: Arm, is_shared: np.ndarray
    ) -> None:
        self._outcome, self._humans = outcome, humans
        self._rows = np.flatnonzero(is_shared.any(axis=1))
        self.design, self._is_shared = design.among(self._rows), is_shared[self._rows]
        self._conditions, self._human = humans.conditions[self._rows], self._values(humans)
        by_claim = {claim: self.design.among(own) for claim, own in enumerate(self._is_shared.T)}
        self._claims = {claim: own for claim, own in by_claim.items() if not own.why_withheld}

    def scores(self, arm: Arm) -> Scores:
        name, own = self._outcome.name, self._values(arm)
        distances = [self._distance(arm, own, claim) for claim in self._claims]
        scores = {Criterion("agreement", name): self._agreement(own)} | dict(self._effect_gaps(own))
        if distances:
            scores[Criterion("distribution", name)] = np.mean(distances, axis=0)
        return scores

    def _values(self, arm: Arm) -> np.ndarray:
        return np.where(self._is_shared[..., None], self._outcome.values(arm)[self._rows], np.nan)

    def _distance(self, arm: Arm, own: np.ndarray, claim: int) -> np.ndarray:
        """Total variation, or the earth mover's distance as a share of the scale."""
        outcome, design, both = self._outcome, self._claims[claim], self._is_shared[:, claim]
        if outcome.is_nominal:
            gaps = weighted.mean((own - self._human)[both, claim], design.replicate_weights)
            return abs(gaps).sum(axis=1) / 2
        sides = (side.answers[self._rows[both], claim] for side in (self._humans, arm))
        return Distributions(design, *sides).resampled_emd() / (outcome.high - outcome.low)

    def _agreement(self, own: np.ndarray) -> np.ndarray:
        """Accuracy, or the correlation of scores that are centred within claims and conditions."""
        design = self.design
        if self._outcome.is_nominal:
            is_hit = np.where(self._is_shared, hits(own, self._human), np.nan)
            return weighted.mean(over_claims(is_hit), design.replicate_weights)
        human, simulated = (
            over_claims(weighted.centred_within(side[..., 0], self._conditions, design.weights))
            for side in (self._human, own)
        )
        # Answers that do not vary follow nobody.
        return np.nan_to_num(correlations.plain_pearson(human, simulated, design.replicate_weights))

    def _effect_gaps(self, own: np.ndarray) -> Iterator[tuple[Criterion, np.ndarray]]:
        """How far the arm's effect is from the humans', in the outcome's units."""
        if not (treatment := self._outcome.treatment):
            return
        covariates, effect = treatment.covariates[self._rows], Quantity("effect", self._outcome)
        gaps = over_claims(own - self._human)
        gaps = adjusted(gaps, self._conditions, covariates, self.design.weights)
        for term, contrast in effect.contrasts.items():
            sides = [self._conditions == code for code in contrast]
            if min(side.sum() for side in sides) >= self.design.smallest_group:
                treated, control = (
                    weighted.mean(gaps[side], self.design.among(side).replicate_weights)
                    for side in sides
                )
                for label, gap in zip(effect.labels(term), (treated - control).T, strict=True):
                    yield Criterion("effect", *label), abs(gap)
