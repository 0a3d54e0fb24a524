"""The parts of a study as arrays. Respondents are in order of id, and answers run from 0 to 1."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from scipy import sparse

from respondiff_stats import weighted


@dataclass(frozen=True)
class Profiles:
    features: np.ndarray  # respondent x feature, with stand-ins for missing values
    feature_names: list[str]
    feature_blocks: list[str]
    is_indicator: list[bool]

    @property
    def blocks(self) -> dict[str, np.ndarray]:
        """Which features belong to each block."""
        owners = np.array(self.feature_blocks)
        return {block: owners == block for block in dict.fromkeys(self.feature_blocks)}

    def among(self, rows: np.ndarray) -> Profiles:
        return replace(self, features=self.features[rows])


@dataclass(frozen=True)
class Subgroups:
    names: list[str]
    members: sparse.csr_array  # respondent x subgroup, 1 for a member


@dataclass(frozen=True)
class Answers:
    """The last axis of both arrays lists the values that an answer takes, padded with no mass."""

    values: np.ndarray
    masses: np.ndarray  # sum to 1, or to 0 where there is no usable answer

    def __getitem__(self, index: np.ndarray | tuple[np.ndarray, int]) -> Answers:
        return Answers(self.values[index], self.masses[index])

    def masses_on(self, options: list[float]) -> np.ndarray:
        """With the options as the last axis."""
        return np.stack(
            [(self.masses * (self.values == code)).sum(axis=-1) for code in options], -1
        )

    @property
    def is_given(self) -> np.ndarray:
        return np.asarray(self.masses.any(axis=-1))

    @property
    def expected(self) -> np.ndarray:
        """NaN where there is no answer."""
        return (self.values * self.masses).sum(axis=-1) / self.masses.sum(axis=-1)

    @property
    def variance(self) -> np.ndarray:
        """Of a draw from the masses."""
        return ((self.values - self.expected[..., None]) ** 2 * self.masses).sum(axis=-1)


@dataclass(frozen=True)
class Claims:
    """The claims of an outcome, as the humans and one arm answered them: respondent x claim."""

    names: list[str | None]
    steps: float  # the scale's high - low
    human: Answers
    simulated: Answers

    @property
    def is_paired(self) -> np.ndarray:
        return self.human.is_given & self.simulated.is_given

    @property
    def gaps(self) -> np.ndarray:
        """NaN where either side has no answer."""
        return self.simulated.expected - self.human.expected

    def among(self, rows: np.ndarray) -> Claims:
        return replace(self, human=self.human[rows], simulated=self.simulated[rows])


@dataclass(frozen=True)
class Series:
    """One arm's scores on one outcome."""

    arm: str
    outcome: str
    rows: np.ndarray  # the respondents who have a score
    scores: np.ndarray
    centred: np.ndarray  # the same, with each answer less the mean of its claim and condition
    conditions: np.ndarray  # their codes; all the same where there is no treatment
    draw_variances: np.ndarray  # what drawing answers from their probabilities would add

    def draw_variance(self, weights: np.ndarray) -> np.ndarray:
        return weighted.mean(self.draw_variances, weights)

    def undrawn_share(self, weights: np.ndarray) -> np.ndarray | float:
        """The part of a drawn score's variance that is not the drawing's: 1 if it was drawn."""
        if not self.draw_variances.any():
            return 1
        variance = weighted.covariance(self.centred, self.centred, weights)
        return variance / (variance + self.draw_variance(weights))

    def among(self, rows: np.ndarray) -> Self:
        """`rows` are some of its own."""
        kept = np.searchsorted(self.rows, rows)
        arrays = {name: each for name, each in vars(self).items() if isinstance(each, np.ndarray)}
        cut: dict[str, Any] = {name: each[kept] for name, each in arrays.items()}
        return replace(self, **cut)


@dataclass(frozen=True)
class Simulation(Series):
    """A simulated arm's scores, beside those of the matched humans."""

    human_scores: np.ndarray
    human_centred: np.ndarray
    averaged: np.ndarray  # how many answers to a claim each score averages
    together_share: np.ndarray  # the part of its noise from calls that asked everything together
    saw_more: bool

    @property
    def gaps(self) -> np.ndarray:
        return self.scores - self.human_scores

    @property
    def humans(self) -> Series:
        own = self.human_scores, self.human_centred, self.conditions, np.zeros(len(self.rows))
        return Series("human", self.outcome, self.rows, *own)


@dataclass(frozen=True)
class Treatment:
    terms: dict[float, str]  # each condition's name in the findings, by its code
    control: float
    covariates: np.ndarray  # respondent x feature


@dataclass(frozen=True)
class Choices:
    """One arm's answers to a nominal outcome."""

    claims: list[str | None]
    options: list[str]
    masses: np.ndarray  # respondent x claim x option; 0 where there is no usable answer
    conditions: np.ndarray

    @property
    def is_given(self) -> np.ndarray:
        return np.asarray(self.masses.any(axis=-1))


@dataclass(frozen=True)
class Experiment:
    """How far each respondent's answers moved when a block was changed, and when nothing was."""

    arm: str
    outcome: str
    block: str
    rows: np.ndarray
    shifts: np.ndarray
    repeat_shifts: np.ndarray
    moves: np.ndarray  # with their sign
