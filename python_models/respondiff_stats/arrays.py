"""The parts of a study as arrays. Respondents are in order of id, and answers run from 0 to 1."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse


@dataclass(frozen=True)
class Profiles:
    features: np.ndarray  # respondent x feature, with medians for missing values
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

    @property
    def is_given(self) -> np.ndarray:
        return np.asarray(self.masses.any(axis=-1))

    @property
    def expected(self) -> np.ndarray:
        """NaN where there is no answer."""
        return (self.values * self.masses).sum(axis=-1) / self.masses.sum(axis=-1)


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

    def among(self, rows: np.ndarray) -> Claims:
        return replace(self, human=self.human[rows], simulated=self.simulated[rows])


@dataclass(frozen=True)
class Series:
    """One arm's scores on one outcome."""

    arm: str
    outcome: str
    rows: np.ndarray  # the respondents who have a score
    scores: np.ndarray

    def among(self, rows: np.ndarray) -> Series:
        """`rows` are some of its own."""
        return replace(self, rows=rows, scores=self.scores[np.searchsorted(self.rows, rows)])


@dataclass(frozen=True)
class Simulation(Series):
    """A simulated arm's scores, beside those of the matched humans."""

    human_scores: np.ndarray
    averaged: np.ndarray  # how many answers to a claim each score averages
    is_asked_separately: bool
    saw_more: bool

    @property
    def gaps(self) -> np.ndarray:
        return self.scores - self.human_scores

    def among(self, rows: np.ndarray) -> Simulation:
        kept = np.searchsorted(self.rows, rows)
        return replace(
            self,
            rows=rows,
            scores=self.scores[kept],
            human_scores=self.human_scores[kept],
            averaged=self.averaged[kept],
        )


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
