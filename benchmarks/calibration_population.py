"""A synthetic population like one of the paper's surveys, whose simulators have known faults."""

from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from examples.generator import PAPER_DIR, generate
from examples.generator.answers import draw_answers
from examples.generator.recipe import RECIPES
from respondiff.config.reader import read_config
from respondiff.workspace import STUDY_FILE
from respondiff_stats.arrays import Profiles


class Population:
    def __init__(self, survey: str, size: int | None, controls: int) -> None:
        """`controls` perfect samplers, and as many stereotypers, answer for `size` people."""
        self._study_file = PAPER_DIR / survey / STUDY_FILE
        config, self.recipe = read_config(self._study_file), RECIPES[survey]
        generated = generate(survey, size)
        self._survey = generated.survey
        table = generated.profiles.fillna(generated.profiles.median())
        self.size = len(table)

        # Not the generator's own seed, or the answers' noise would repeat the profiles' traits.
        random = np.random.default_rng(1)
        drawn: dict[str, list[dict[str, np.ndarray]]] = {}
        while len(drawn.get("sampler", [])) < controls:
            for arm, columns in draw_answers(config, self.recipe, table, random).items():
                codes = {name: column.astype(np.int8) for name, column in columns.items()}
                drawn.setdefault(arm.split("_")[0], []).append(codes)
        self.limits = {key: each.limits or (0, 1) for key, each in config.outcomes.items()}
        self._columns = {key: list(each.columns.values()) for key, each in config.outcomes.items()}
        # For each kind of arm and outcome: person x claim x control.
        self._codes = {
            (kind, key): np.array([[arm[column] for column in columns] for arm in arms]).T
            for kind, arms in drawn.items()
            for key, columns in self._columns.items()
        }

        features, blocks = [], []
        for block, variables in config.profile.items():
            for key, variable in variables.items():
                own = table[[key]]
                if variable.nominal:
                    levels = pd.get_dummies(table[key], prefix=key, prefix_sep="=")
                    own = levels.drop(columns=levels.sum().idxmax())
                features.append(own)
                blocks += [block] * own.shape[1]
        joined = pd.concat(features, axis=1)
        names = list(joined.columns)
        self.profiles = Profiles(joined.to_numpy(float), names, blocks, ["=" in n for n in names])

    def answers(self, kind: str, outcome: str, controls: int = 1) -> np.ndarray:
        """Person x claim x control, from 0 to 1."""
        low, high = self.limits[outcome]
        return (self._codes_of(kind, outcome, np.arange(self.size), controls) - low) / (high - low)

    def write_study(
        self, folder: Path, seed: int, arms: dict[str, tuple[str, int]], resamples: int
    ) -> None:
        """A sample of the paper's size. Each arm is a kind of control, and how many it averages."""
        people = np.random.default_rng(seed).choice(self.size, self.recipe.respondents, False)
        folder.mkdir()
        survey = self._survey.iloc[people].reset_index(drop=True)
        survey.update(self._answer_table("human", people, 1))
        survey.to_csv(folder / "survey.csv", index=False)
        imports = {}
        for arm, (kind, averaged) in arms.items():
            self._answer_table(kind, people, averaged).to_csv(folder / f"{arm}.csv", index=False)
            source = {"file": f"{arm}.csv", "id": "id", "replicate": "replicate"}
            imports[arm] = source | {"asked": "separately", "synthetic": True}
        config = yaml.safe_load(self._study_file.read_bytes())
        config |= {
            "models": {},
            "imports": imports,
            "analysis": {"seed": seed, "resamples": resamples},
        }
        (folder / STUDY_FILE).write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")

    def _answer_table(self, kind: str, people: np.ndarray, controls: int) -> pd.DataFrame:
        """A row for each person and control, with the survey's own columns."""
        table = {
            "id": self._survey["id"].to_numpy(int)[people].repeat(controls),
            "replicate": np.tile(np.arange(1, controls + 1), len(people)),
        }
        for outcome, columns in self._columns.items():
            codes = self._codes_of(kind, outcome, people, controls)
            table |= {column: codes[:, claim].ravel() for claim, column in enumerate(columns)}
        return pd.DataFrame(table)

    def _codes_of(self, kind: str, outcome: str, people: np.ndarray, controls: int) -> np.ndarray:
        """A flattener gives the median answer of 13 samplers."""
        if kind == "flattener":
            samplers = self._codes_of("sampler", outcome, people, 13)
            return np.median(samplers, axis=2, keepdims=True).astype(int)
        return self._codes[kind, outcome][people, :, :controls]
