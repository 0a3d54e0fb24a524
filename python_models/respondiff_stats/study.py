"""A study as arrays. Respondents are in order of id, and answers run from 0 to 1."""

from dataclasses import dataclass, field

import numpy as np
from scipy import sparse


@dataclass(frozen=True)
class Profiles:
    features: np.ndarray  # respondent x feature, with medians for missing values
    feature_names: list[str]
    feature_blocks: list[str]
    is_indicator: list[bool]
    subgroups: sparse.csr_array  # subgroup x respondent, 1 for a member
    subgroup_names: list[str]

    @property
    def blocks(self) -> dict[str, np.ndarray]:
        """Which features belong to each block."""
        owners = np.array(self.feature_blocks)
        return {block: owners == block for block in dict.fromkeys(self.feature_blocks)}


@dataclass(frozen=True)
class Outcome:
    name: str
    steps: float  # high - low
    claims: list[str | None]
    human_answers: np.ndarray  # respondent x claim, NaN where missing


@dataclass(frozen=True)
class Simulation:
    """What a simulated arm has beyond its scores, for the same respondents."""

    human_scores: np.ndarray
    answers: np.ndarray  # respondent x claim x (members and replicates), NaN where unusable
    averaged: np.ndarray  # how many answers to a claim each score averages
    is_asked_separately: bool
    saw_more: bool


@dataclass(frozen=True)
class Series:
    """One arm's scores on one outcome."""

    arm: str
    outcome: Outcome
    rows: np.ndarray  # the respondents who have a score
    scores: np.ndarray
    simulation: Simulation | None = None

    @property
    def targets(self) -> np.ndarray:
        """A column of the arm's scores and, unless it is the human arm, one of the humans'."""
        matched = [self.simulation.human_scores] if self.simulation else []
        return np.column_stack([self.scores, *matched])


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


@dataclass(frozen=True)
class Study:
    profiles: Profiles
    outcomes: list[Outcome]
    series: list[Series]
    seed: int
    resamples: int
    experiments: list[Experiment] = field(default_factory=list)
    model_arms: dict[str, tuple[str, str]] = field(default_factory=dict)  # arm: (model, format)
