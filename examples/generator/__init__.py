"""Synthetic respondents and controls for the paper's three surveys, at any size and seed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from examples.generator.answers import HUMAN, draw_answers
from examples.generator.profiles import Columns, draw_profiles
from examples.generator.recipe import RECIPES
from respondiff.config.reader import read_config
from respondiff.paths import EXAMPLES_DIR
from respondiff.workspace import STUDY_FILE

PAPER_DIR = EXAMPLES_DIR / "paper"
STUDIES = tuple(RECIPES)


@dataclass(frozen=True)
class SyntheticSurvey:
    survey: pd.DataFrame
    """The survey file: one row per respondent."""
    controls: pd.DataFrame
    """One row per control and respondent."""
    profiles: pd.DataFrame
    """Each variable's value, one row per respondent."""

    def write(self, folder: Path) -> None:
        for name, table in {"survey": self.survey, "controls": self.controls}.items():
            table.to_csv(folder / f"{name}.csv", index=False, lineterminator="\n")


def generate(study: str, respondents: int | None = None, seed: int = 0) -> SyntheticSurvey:
    """Draw one of STUDIES, by default at the paper's sample size."""
    config, recipe = read_config(PAPER_DIR / study / STUDY_FILE), RECIPES[study]
    count = respondents or recipe.respondents
    rng = np.random.default_rng([seed, STUDIES.index(study)])
    columns, profiles = draw_profiles(config, recipe, count, rng)
    answers = draw_answers(config, recipe, profiles, rng)

    def table(columns: Columns) -> pd.DataFrame:
        return pd.DataFrame({"id": np.arange(1, count + 1)} | columns).astype("Int64")

    survey = table(columns | answers.pop(HUMAN))
    controls = pd.concat(
        {name: table(answers[name]) for name in sorted(answers)}, names=["control"]
    )
    return SyntheticSurvey(survey, controls.reset_index("control"), profiles)


def write_study(
    study: str, folder: Path, respondents: int | None = None, seed: int = 0, **settings: Any
) -> Path:
    """Write a study folder that asks no model. `settings` replace keys of its study.yml."""
    config = yaml.safe_load((PAPER_DIR / study / STUDY_FILE).read_bytes())
    config |= {"note": f"Generated respondents, seed {seed}.", "models": {}} | settings
    folder.mkdir(parents=True, exist_ok=True)
    (folder / STUDY_FILE).write_text(yaml.safe_dump(config, sort_keys=False), encoding="utf-8")
    generate(study, respondents, seed).write(folder)
    return folder
