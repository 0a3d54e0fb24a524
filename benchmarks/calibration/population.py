"""People whose answers follow a known rule, so that a perfect simulator of them can be scripted."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

# Of the variance that the profile leaves, the share that all of a person's answers have in common.
SHARED_NOISE = 0.4


@dataclass(frozen=True, eq=False)
class Population:
    people: pd.DataFrame
    """A column for each variable of the profile, NaN where it was skipped."""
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

    @property
    def columns(self) -> dict[str, list[str]]:
        return {key: [f"{key}_{n}" for n in range(count)] for key, count in self.claims.items()}

    @property
    def questions(self) -> list[str]:
        return [column for columns in self.columns.values() for column in columns]

    def answer(
        self, people: pd.DataFrame, random: np.random.Generator, together: bool = True
    ) -> pd.DataFrame:
        """As humans do. Asked separately, the answers share nothing but the profile."""
        noise = random.normal(size=(len(people), len(self.questions)))
        if together:
            trait = random.normal(size=(len(people), 1))
            noise = SHARED_NOISE**0.5 * trait + (1 - SHARED_NOISE) ** 0.5 * noise
        return pd.DataFrame(self.rule(people, noise), columns=self.questions, dtype=float)

    def interview(self, n: int, random: np.random.Generator) -> Sample:
        people = self.people.iloc[random.integers(len(self.people), size=n)]
        answers = self.answer(people, random)
        if self.shown:
            answers = answers.where(self.shown(people, random))
        return Sample(self, people, answers)


@dataclass(frozen=True)
class Sample:
    population: Population
    people: pd.DataFrame
    answers: pd.DataFrame
