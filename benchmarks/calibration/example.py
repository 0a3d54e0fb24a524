"""Studies from the example's generator, in which one stereotyper stands among perfect samplers."""

from pathlib import Path

import numpy as np
import pandas as pd

from examples.generator import PAPER_DIR, STUDIES, generate, write_study
from examples.generator.answers import HUMAN, draw_answers
from examples.generator.recipe import RECIPES
from respondiff.config.reader import read_config
from respondiff.workspace import STUDY_FILE


def write_stereotyper(folder: Path, seed: int, samplers: int, resamples: int) -> None:
    study = STUDIES[seed % len(STUDIES)]
    config, profiles = (
        read_config(PAPER_DIR / study / STUDY_FILE),
        generate(study, None, seed).profiles,
    )
    random = np.random.default_rng(seed)
    # One draw has its own cut points, so only its own humans go with its samplers.
    drawn = draw_answers(config, RECIPES[study], profiles, random, controls=max(samplers, 1))
    arms = {f"perfect_{n}": drawn[f"sampler_{n}"] for n in range(1, samplers + 1)}
    arms["faulty"] = drawn["stereotyper_1"]
    source = {"id": "id", "asked": "separately", "synthetic": True}
    imports = {name: {"file": f"{name}.csv"} | source for name in arms}
    analysis = {"seed": seed, "resamples": resamples}
    write_study(study, folder, None, seed, imports=imports, analysis=analysis)
    survey = pd.read_csv(folder / "survey.csv", dtype="Int64").assign(**drawn[HUMAN])
    survey.astype("Int64").to_csv(folder / "survey.csv", index=False)
    for name, columns in arms.items():
        answers = pd.DataFrame({"id": survey["id"]} | columns).astype("Int64")
        answers.to_csv(folder / f"{name}.csv", index=False)
