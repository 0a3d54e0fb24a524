"""A synthetic population like one of the paper's surveys, whose simulators have known faults."""

import numpy as np
import pandas as pd
from scipy import sparse

from examples.generator import PAPER_DIR, generate
from examples.generator.answers import draw_answers
from examples.generator.recipe import RECIPES
from respondiff.config.reader import read_config
from respondiff.workspace import STUDY_FILE
from respondiff_stats.study import Outcome, Profiles, Series, Simulation, Study


class Population:
    def __init__(self, survey: str, size: int | None, controls: int) -> None:
        """`controls` perfect samplers, and as many stereotypers, answer for `size` people."""
        config, self.recipe = read_config(PAPER_DIR / survey / STUDY_FILE), RECIPES[survey]
        table = generate(survey, size).profiles
        table = table.fillna(table.median())
        self.size = len(table)

        # Not the generator's own seed, or the answers' noise would repeat the profiles' traits.
        random = np.random.default_rng(1)
        drawn: dict[str, list[dict[str, np.ndarray]]] = {}
        while len(drawn.get("sampler", [])) < controls:
            for arm, columns in draw_answers(config, self.recipe, table, random).items():
                codes = {name: column.astype(np.int8) for name, column in columns.items()}
                drawn.setdefault(arm.split("_")[0], []).append(codes)
        self.limits = {key: each.limits or (0, 1) for key, each in config.outcomes.items()}
        # For each kind of arm and outcome: person x claim x control.
        self._codes = {
            (kind, key): np.array([[arm[c] for c in outcome.columns.values()] for arm in arms]).T
            for kind, arms in drawn.items()
            for key, outcome in config.outcomes.items()
        }

        features, groups, self._blocks = [], [], []
        for block, variables in config.profile.items():
            for key, variable in variables.items():
                thirds = table[key].rank(pct=True).mul(3).clip(upper=2).astype(int)
                levels = table[key] if variable.nominal else thirds
                groups.append(pd.get_dummies(levels, prefix=key, prefix_sep="="))
                baseline = groups[-1].sum().idxmax()
                features.append(
                    groups[-1].drop(columns=baseline) if variable.nominal else table[[key]]
                )
                self._blocks += [block] * features[-1].shape[1]
        self._features, self._groups = pd.concat(features, axis=1), pd.concat(groups, axis=1)

    def profiles(self, people: np.ndarray) -> Profiles:
        names = list(self._features.columns)
        return Profiles(
            self._features.iloc[people].to_numpy(float),
            names,
            self._blocks,
            ["=" in name for name in names],
            sparse.csr_array(self._groups.iloc[people].to_numpy(float).T),
            list(self._groups.columns),
        )

    def answers(self, arm: str, outcome: str, people: np.ndarray, controls: int = 1) -> np.ndarray:
        """Person x claim x control, from 0 to 1. A flattener gives the samplers' median answer."""
        if arm == "flattener":
            return np.median(self.answers("sampler", outcome, people, 13), axis=2, keepdims=True)
        low, high = self.limits[outcome]
        return (self._codes[arm, outcome][people, :, :controls] - low) / (high - low)

    def study(self, seed: int, arms: dict[str, tuple[str, int]], resamples: int = 200) -> Study:
        """A sample of the paper's size. Each arm is a kind of control, and how many it averages."""
        n = self.recipe.respondents
        people = np.random.default_rng(seed).choice(self.size, n, replace=False)
        outcomes, series = [], []
        for key, (low, high) in self.limits.items():
            human = self.answers("human", key, people)[..., 0]
            claims: list[str | None] = [f"claim_{each}" for each in range(human.shape[1])]
            outcomes.append(Outcome(key, high - low, claims, human))
            for arm, (kind, averaged) in arms.items():
                answers = self.answers(kind, key, people, averaged)
                simulation = Simulation(
                    human.mean(axis=1), answers, np.full(n, averaged), True, False
                )
                scores = answers.mean(axis=(1, 2)).round(12)
                series.append(Series(arm, outcomes[-1], np.arange(n), scores, simulation))
        return Study(self.profiles(people), outcomes, series, seed, resamples)
