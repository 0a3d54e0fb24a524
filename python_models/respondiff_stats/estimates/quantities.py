"""What is estimated of an outcome: its mean, the shares of its options, and effects."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from respondiff_stats.outcomes import Arm, Outcome, adjusted

# A figure is the mean in the first of these conditions, less that in any second. None is all.
Contrast = tuple[float | None, ...]
MEAN: Contrast = (None,)


@dataclass(frozen=True)
class Quantity:
    name: str
    outcome: Outcome

    def values(self, arm: Arm, weights: np.ndarray | None = None) -> np.ndarray:
        """Respondent x question x column, or NaN. With `weights`, adjusted for any covariates."""
        outcome = self.outcome
        by_claim = outcome.masses(arm) if self.name == "share" else outcome.values(arm)
        values = outcome.by_question(by_claim)
        if weights is None or self.name != "effect" or not outcome.treatment:
            return values
        covariates = outcome.treatment.covariates
        parts = [adjusted(v, arm.conditions, covariates, weights) for v in values.swapaxes(0, 1)]
        return np.stack(parts, axis=1)

    @property
    def contrasts(self) -> dict[str | None, Contrast]:
        """By term."""
        treatment = self.outcome.treatment
        if self.name != "effect" or not treatment:
            return {None: MEAN}
        return {
            term: (code, treatment.control)
            for code, term in treatment.terms.items()
            if code != treatment.control
        }

    def labels(self, term: str | None) -> list[tuple[str, str | None]]:
        """The outcome and term of each column. An effect on an option is that option outcome's."""
        name, codes = self.outcome.name, [f"{code:z.0f}" for code in self.outcome.options]
        if self.name == "share":
            return [(name, code) for code in codes]
        return (
            [(f"{name}={code}", term) for code in codes] if self.is_of_options else [(name, term)]
        )

    @property
    def is_of_options(self) -> bool:
        return self.name == "share" or self.outcome.is_nominal

    @property
    def limits(self) -> tuple[float, float]:
        """Of one respondent's value."""
        return (0, 1) if self.is_of_options else (self.outcome.low, self.outcome.high)

    @property
    def covariates(self) -> int:
        treatment = self.outcome.treatment
        return treatment.covariates.shape[1] if treatment and self.name == "effect" else 0

    @property
    def has_subgroups(self) -> bool:
        """Every point of every claim of a battery in every subgroup would swamp the table."""
        outcome = self.outcome
        return self.name != "share" or outcome.is_nominal or len(outcome.claims) == 1


def quantities(outcome: Outcome) -> Iterator[Quantity]:
    applies = {
        "mean": not outcome.is_nominal,
        "share": bool(outcome.options),
        "effect": outcome.treatment is not None,
    }
    return (Quantity(name, outcome) for name in applies if applies[name])


def members(conditions: np.ndarray, code: float | None) -> np.ndarray:
    return np.ones(len(conditions), bool) if code is None else conditions == code
