"""Writes a sample and its simulators as a user's study."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from benchmarks.calibration.population import Sample
from benchmarks.calibration.simulators import Arm
from respondiff.workspace import STUDY_FILE


def write_study(
    folder: Path, sample: Sample, arms: dict[str, Arm], random: np.random.Generator, **settings: Any
) -> None:
    population = sample.population
    survey = sample.people.reset_index(drop=True).join(sample.answers.astype("Int64"))
    folder.mkdir(parents=True)
    survey.to_csv(folder / "survey.csv", index_label="id")
    for name, arm in arms.items():
        arm.answers(sample, random).astype("Int64").to_csv(folder / f"{name}.csv")
    config = {
        "synthetic": True,
        "survey": {"file": "survey.csv", "id": "id"},
        "profile": population.profile,
        "claims": {column: column for column in population.questions},
        "outcomes": {
            key: {
                "question": key,
                "range": [0, int(population.tops[key])],
                "columns": {column: column for column in columns},
            }
            for key, columns in population.columns.items()
        },
        "imports": {name: _import(name, arm) for name, arm in arms.items()},
    }
    text = yaml.safe_dump(config | settings, sort_keys=False)
    (folder / STUDY_FILE).write_text(text, encoding="utf-8")


def write_journal(folder: Path, requests: pd.DataFrame) -> None:
    """`requests` has a request_id, an arm and the answer to give."""
    replies = requests[["request_id", "arm"]].assign(
        version=1,
        kind="survey",
        sequence=1,
        asked_at="2027-01-01 00:00:00",
        finish_reason="stop",
        content=[f'{{"answer": {answer:.0f}}}' for answer in requests["answer"]],
    )
    (folder / "journal").mkdir()
    replies.to_json(folder / "journal/scripted.jsonl", orient="records", lines=True)


def _import(name: str, arm: Arm) -> dict[str, Any]:
    source = {"file": f"{name}.csv", "id": "id", "replicate": "replicate"}
    return source | {"asked": arm.asked, "ensemble": arm.ensemble, "synthetic": True}
