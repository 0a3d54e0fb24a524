"""Scripted simulators: perfect ones, and ones with a planted fault."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.random import Generator

from benchmarks.calibration.population import Sample

Script = Callable[[Sample, Generator], pd.DataFrame]


def sampler(sample: Sample, random: Generator) -> pd.DataFrame:
    return sample.population.answer(sample.people, random, together=False)


def sampler_together(sample: Sample, random: Generator) -> pd.DataFrame:
    return sample.population.answer(sample.people, random)


def refuser(sample: Sample, random: Generator) -> pd.DataFrame:
    """Perfect, but refuses 40% of the questions of some people, and 2% of the others'."""
    answers, first = sampler(sample, random), sample.people.iloc[:, 0].to_numpy()
    rates = np.where(first > np.nanmedian(first), 0.4, 0.02)
    return answers.mask(random.random(answers.shape) < rates[:, None])


def stranger(sample: Sample, random: Generator) -> pd.DataFrame:
    """Ignores the person: each answer is right for someone else."""
    return sampler(sample, random).apply(random.permutation)


def shuffler(sample: Sample, random: Generator) -> pd.DataFrame:
    """Deals the humans' own answers out at random within each condition."""
    return sample.answers.groupby(sample.conditions).transform(random.permutation)


def with_effect(size: float) -> Script:
    """Adds an effect of its own to that of the treatment."""

    def script(sample: Sample, random: Generator) -> pd.DataFrame:
        noise = random.normal(size=sample.answers.shape) + size * (sample.conditions[:, None] - 0.5)
        codes = sample.population.rule(sample.people, noise)
        return pd.DataFrame(codes, columns=sample.answers.columns)

    return script


def option_swapper(sample: Sample, random: Generator) -> pd.DataFrame:
    """Takes the lowest of five options for the highest, which are as common."""
    return sampler(sample, random).replace({0: 4, 4: 0})


def turncoat(sample: Sample, random: Generator) -> pd.DataFrame:
    people = sample.people.assign(party=-sample.people["party"])
    return sample.population.answer(people, random, together=False)


def one_at_the_floor(sample: Sample, random: Generator) -> pd.DataFrame:
    columns = sample.population.columns.values()
    return sampler(sample, random).assign(**{each[len(each) // 2]: 0 for each in columns})


def says_yes(share: float) -> Script:
    return lambda sample, random: pd.DataFrame(
        1.0 * (random.random(sample.answers.shape) < share), columns=sample.answers.columns
    )


def leaning(shift: float, share: float = 1) -> Script:
    """Follows the profile, but with every answer shifted. It answers for that share of people."""

    def script(sample: Sample, random: Generator) -> pd.DataFrame:
        noise = random.normal(size=sample.answers.shape) + shift
        codes = sample.population.rule(sample.people, noise)
        return pd.DataFrame(codes, columns=sample.answers.columns).head(int(share * len(codes)))

    return script


def blind_to_knowledge(sample: Sample, random: Generator) -> pd.DataFrame:
    """Where knowledge only interacts with party, every slope and subgroup's mean is still right."""
    draws = [
        sample.population.answer(
            sample.people.assign(knowledge=random.normal(size=len(sample.people))), random, False
        )[question]
        for question in sample.answers
    ]
    return pd.concat(draws, axis=1)


def straightliner(sample: Sample, random: Generator) -> pd.DataFrame:
    """Each claim's answers are right, but one draw of noise serves all of a person's."""
    noise = random.normal(size=(len(sample.people), 1)).repeat(sample.answers.shape[1], axis=1)
    codes = sample.population.rule(sample.people, noise)
    return pd.DataFrame(codes, columns=sample.answers.columns)


def flattener(sample: Sample, random: Generator) -> pd.DataFrame:
    """Gives the median of 13 perfect answers, so it varies too little."""
    draws = pd.concat([sampler(sample, random) for _ in range(13)])
    return draws.groupby(level=0).median()


@dataclass(frozen=True)
class Arm:
    script: Script
    replicates: int = 1
    ensemble: str | None = None
    gives_probabilities: bool = False
    """It gives the shares of its replicates, in their place."""

    @property
    def asked(self) -> str:
        return "together" if self.script is sampler_together else "separately"

    def answers(self, sample: Sample, random: Generator) -> pd.DataFrame:
        """A row for each person and replicate, on the questions that the person saw."""
        seen = sample.answers.notna()
        draws = {n + 1: self.script(sample, random).where(seen) for n in range(self.replicates)}
        return pd.concat(draws, names=["replicate", "id"])


def _perfect(count: int, *kinds: Arm) -> dict[str, Arm]:
    return {f"perfect_{n}": kinds[n % len(kinds)] for n in range(count)}


PERFECT = {
    "one sampler": _perfect(1, Arm(sampler)),
    "mean of 13": _perfect(1, Arm(sampler, 13)),
    "asked together": _perfect(2, Arm(sampler_together), Arm(sampler_together, 4)),
    "refusals": _perfect(2, Arm(refuser), Arm(refuser, 3)),
    "mixed ensemble": _perfect(
        3, *(Arm(s, 1, "all") for s in (sampler, sampler_together, refuser))
    ),
}
PROBABILITIES = _perfect(2, Arm(sampler), Arm(sampler, 50, gives_probabilities=True))
MANY_PERFECT = _perfect(39, Arm(sampler), Arm(sampler_together), Arm(sampler), Arm(refuser))
