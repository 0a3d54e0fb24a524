"""An outcome with every arm's answers, in its own units: what is estimated and ranked."""

from dataclasses import dataclass

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Answers, Treatment


@dataclass(frozen=True)
class Arm:
    answers: Answers  # respondent x claim, as codes
    conditions: np.ndarray  # that each respondent answered in: 0 without a treatment, or NaN


@dataclass(frozen=True)
class Outcome:
    name: str
    claims: list[str | None]
    low: float
    high: float
    is_nominal: bool
    options: list[float]  # none, on a scale too fine for their shares to be of use
    treatment: Treatment | None
    humans: Arm | None
    simulations: dict[str, Arm]

    @property
    def questions(self) -> list[str | None]:
        """The outcome as a whole, then each claim."""
        return list(dict.fromkeys([None, *self.claims]))

    def values(self, arm: Arm) -> np.ndarray:
        """Respondent x claim x 1, or NaN. A nominal outcome has only the masses of its options."""
        return self.masses(arm) if self.is_nominal else arm.answers.expected[..., None]

    def masses(self, arm: Arm) -> np.ndarray:
        """Respondent x claim x option, or NaN."""
        answers = arm.answers
        return np.where(answers.is_given[..., None], answers.masses_on(self.options), np.nan)

    def by_question(self, by_claim: np.ndarray) -> np.ndarray:
        whole = over_claims(by_claim)[:, None]
        return whole if self.claims == [None] else np.concatenate([whole, by_claim], axis=1)


def over_claims(values: np.ndarray) -> np.ndarray:
    """Each respondent's mean over the claims that they answered."""
    return np.nansum(values, axis=1) / np.isfinite(values).sum(axis=1)


def adjusted(
    values: np.ndarray, conditions: np.ndarray, covariates: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Respondent x column, less the covariates' part. The differences between the conditions'
    means are then the coefficients of a regression on the conditions and the covariates."""
    known = np.isfinite(values[:, 0])
    if not (covariates.size and known.any()):
        return values
    within = weighted.centred_within(covariates[known], conditions[known], weights[known])
    root = np.sqrt(weights[known, None])
    return values - covariates @ np.linalg.lstsq(root * within, root * values[known])[0]
