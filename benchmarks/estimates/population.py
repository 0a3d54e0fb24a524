"""Synthetic panels with a known truth, and scripted simulators of known quality."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd
from scipy import sparse

from respondiff_stats.arrays import Answers, Subgroups, Treatment
from respondiff_stats.design import Design
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.outcomes import Arm, Outcome

OUTCOME = "answer"
OPTIONS = [1.0, 2.0, 3.0, 4.0, 5.0]
CUTS = np.array([-1.0, 0.0, 0.9, 2.0])  # The top option is rare.
SLOPES = np.array([0.4, 0.25, -0.2, 0.1, 0.1, 0, 0, 0, 0, 0])
EFFECT = 0.3
SUBGROUPS = ["x0=high", "x0=low", "x1=middle", "x2=rare"]
LARGE = 3_000_000
SIMULATORS = ("useless", "biased", "strong")


@dataclass(frozen=True)
class Scenario:
    humans: int = 400
    panel: int = 3_000
    cluster_size: int = 1
    strata: int = 1
    is_weighted: bool = False
    samples_clusters: bool = False
    profile_strength: float = 1
    skips: bool = False
    """The keen answer more often, so the truth is the mean of those who would."""
    simulated_others: float = 1
    """The share of the unsampled whom the simulators answer for."""
    oversampling: float = 1
    """Of the last stratum."""


@dataclass(frozen=True)
class People:
    features: np.ndarray
    design: pd.DataFrame
    private: np.ndarray  # what moves their answers, but is not in the profile
    conditions: np.ndarray
    answers: np.ndarray  # NaN for those who would skip the question

    @property
    def memberships(self) -> np.ndarray:
        x = self.features
        return np.column_stack([x[:, 0] > 0, x[:, 0] <= 0, abs(x[:, 1]) < 0.43, x[:, 2] > 1.1])


def people(scenario: Scenario, random: np.random.Generator) -> People:
    n = scenario.panel
    clusters = np.arange(n) // scenario.cluster_size
    strata = clusters % scenario.strata
    shared = random.normal(size=(clusters[-1] + 1, 2))[clusters] * (scenario.cluster_size > 1)
    features = random.normal(size=(n, len(SLOPES)))
    features[:, 0] += 0.4 * shared[:, 0]
    private = 0.7 * random.normal(size=n) + 0.3 * shared[:, 1]
    private += 0.3 * (strata - strata.mean()) / max(strata.std(), 1e-9)
    weights = np.exp(0.3 * features[:, 1] + 0.4 * random.normal(size=n))
    design = {
        "weight": weights if scenario.is_weighted else 1,
        "stratum": strata,
        "cluster": clusters,
    }
    conditions = random.integers(2, size=n).astype(float)
    latent = scenario.profile_strength * features @ SLOPES + private + EFFECT * conditions
    answers = _answers(latent, 0.5, random)
    if scenario.skips:
        answers[latent + features[:, 0] + random.normal(size=n) < -0.8] = np.nan
    return People(features, pd.DataFrame(design), private, conditions, answers)


def simulated(
    simulator: str, scenario: Scenario, panel: People, random: np.random.Generator
) -> np.ndarray:
    profile = panel.features @ SLOPES
    if simulator == "useless":
        return random.choice(OPTIONS, len(profile))
    if simulator == "biased":
        stereotype = 1.5 * profile + 0.8 * panel.features[:, 5] + 0.8
        return _answers(
            stereotype + 0.4 * panel.private + 3 * EFFECT * panel.conditions, 0.4, random
        )
    truth = scenario.profile_strength * profile + panel.private + EFFECT * panel.conditions
    return _answers(truth, 0.5, random)


def _answers(latent: np.ndarray, noise: float, random: np.random.Generator) -> np.ndarray:
    return 1.0 + np.searchsorted(CUTS, latent + noise * random.normal(size=len(latent)))


def sampled(scenario: Scenario, panel: People, random: np.random.Generator) -> np.ndarray:
    size = scenario.cluster_size if scenario.samples_clusters else 1
    is_last = panel.design["stratum"].to_numpy()[::size] == scenario.strata - 1
    odds = np.where(is_last, scenario.oversampling, 1)
    drawn = random.choice(len(odds), scenario.humans // size, replace=False, p=odds / odds.sum())
    return np.isin(np.arange(scenario.panel) // size, drawn)


def arm(answers: np.ndarray, conditions: np.ndarray) -> Arm:
    """From respondent, or respondent x claim, with NaN for no answer."""
    grid = answers.reshape(len(answers), -1, 1)
    return Arm(Answers(np.nan_to_num(grid), np.isfinite(grid) * 1.0), conditions)


def study(
    scenario: Scenario,
    seed: int,
    simulators: tuple[str, ...] = SIMULATORS,
    resamples: int = 0,
) -> tuple[Panel, Outcome]:
    """A simulator that is named twice gives two arms, with noise of their own."""
    random = np.random.default_rng(seed)
    drawn = people(scenario, random)
    is_sampled = sampled(scenario, drawn, random)
    is_simulated = is_sampled | (random.random(scenario.panel) < scenario.simulated_others)
    simulations = {
        name if simulators.count(name) == 1 else f"{name} {place}": arm(
            np.where(is_simulated, simulated(name, scenario, drawn, random), np.nan),
            drawn.conditions,
        )
        for place, name in enumerate(simulators)
    }
    panel = Panel(
        Design.of(drawn.design, seed, resamples, smallest_group=10),
        is_sampled,
        drawn.features,
        Subgroups(SUBGROUPS, sparse.csr_array(drawn.memberships * 1.0)),
        {OUTCOME: drawn.conditions},
    )
    treatment = Treatment({0: "t=0", 1: "t=1"}, 0, np.zeros((scenario.panel, 0)))
    humans = arm(np.where(is_sampled, drawn.answers, np.nan), drawn.conditions)
    return panel, Outcome(OUTCOME, [None], 1, 5, False, OPTIONS, treatment, humans, simulations)


@cache
def truth(scenario: Scenario, size: int = LARGE) -> dict[str, np.ndarray]:
    """For each quantity, group x column, from a very large panel."""
    world = people(replace(scenario, panel=size), np.random.default_rng(2**31))
    groups = np.column_stack([np.ones(size, bool), world.memberships])
    weights = groups.T * world.design["weight"].to_numpy() * np.isfinite(world.answers)

    def means(values: np.ndarray, among: np.ndarray | bool = True) -> np.ndarray:
        return (weights * among) @ values / (weights * among).sum(axis=1, keepdims=True)

    y = np.nan_to_num(world.answers)[:, None]
    effect = means(y, world.conditions == 1) - means(y, world.conditions == 0)
    return {"mean": means(y), "share": means((y == OPTIONS) * 1.0), "effect": effect}
