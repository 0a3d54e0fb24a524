"""People whose answers follow a known rule, so that a perfect simulator of them can be scripted."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.calibration.sampling import Sampling

# Of the variance that the profile leaves, the share that all of a person's answers have in common.
SHARED_NOISE = 0.4


@dataclass(frozen=True, eq=False)
class Population:
    people: pd.DataFrame
    """A column for each variable of the profile, NaN where it was skipped, and any `condition`."""
    profile: dict[str, dict[str, Any]]
    """As in study.yml."""
    tops: dict[str, int]
    """Each outcome's highest code. The lowest is 0."""
    claims: dict[str, int]
    """How many each outcome has."""
    rule: Callable[[pd.DataFrame, np.ndarray], np.ndarray]
    """From people and standard normal noise to codes. Both are person x question."""
    shown: Callable[[pd.DataFrame, np.random.Generator], np.ndarray] | None = None
    """Which questions each person is asked, unless that is all."""
    sampling: Sampling | None = None
    nominal: tuple[str, ...] = ()
    """The outcomes whose codes are to be taken as unordered."""

    @property
    def columns(self) -> dict[str, list[str]]:
        return {key: [f"{key}_{n}" for n in range(count)] for key, count in self.claims.items()}

    @property
    def questions(self) -> list[str]:
        return [column for columns in self.columns.values() for column in columns]

    def answer(
        self,
        people: pd.DataFrame,
        random: np.random.Generator,
        together: bool = True,
        trait: np.ndarray | None = None,
    ) -> pd.DataFrame:
        """As humans do. Asked separately, the answers share nothing but the profile."""
        noise = random.normal(size=(len(people), len(self.questions)))
        if together:
            trait = random.normal(size=len(people)) if trait is None else trait
            noise = SHARED_NOISE**0.5 * trait[:, None] + (1 - SHARED_NOISE) ** 0.5 * noise
        return pd.DataFrame(self.rule(people, noise), columns=self.questions, dtype=float)

    def interview(self, n: int, random: np.random.Generator) -> Sample:
        if self.sampling:
            rows, trait, design = self.sampling.draw(self.people, n, random)
        else:
            rows, trait, design = random.integers(len(self.people), size=n), None, pd.DataFrame()
        people = self.people.iloc[rows]
        answers = self.answer(people, random, trait=trait)
        if self.shown:
            answers = answers.where(self.shown(people, random))
        return Sample(self, people, answers, design)


@dataclass(frozen=True)
class Sample:
    population: Population
    people: pd.DataFrame
    answers: pd.DataFrame
    design: pd.DataFrame = field(default_factory=pd.DataFrame)
    """Any weights, strata and clusters, each under its key in study.yml."""

    @property
    def conditions(self) -> np.ndarray:
        return np.asarray(self.people.get("condition", np.zeros(len(self.people))))
