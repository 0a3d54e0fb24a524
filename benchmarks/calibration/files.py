"""Writes a sample and its simulators as a user's study."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from benchmarks.calibration.population import Population, Sample
from benchmarks.calibration.simulators import Arm
from respondiff.workspace import STUDY_FILE


def write_study(
    folder: Path, sample: Sample, arms: dict[str, Arm], random: np.random.Generator, **settings: Any
) -> None:
    population = sample.population
    survey = sample.people.reset_index(drop=True).join(sample.answers.astype("Int64"))
    survey = survey.join(sample.design)
    folder.mkdir(parents=True)
    survey.to_csv(folder / "survey.csv", index_label="id")
    for name, arm in arms.items():
        answers = arm.answers(sample, random).astype("Int64")
        table = _probabilities(answers, population) if arm.gives_probabilities else answers
        table.to_csv(folder / f"{name}.csv")
    config = {
        "synthetic": True,
        "survey": {"file": "survey.csv", "id": "id", **{key: key for key in sample.design}},
        "profile": population.profile,
        "claims": {column: column for column in population.questions},
        "outcomes": {key: _outcome(key, population) for key in population.columns},
        "imports": {name: _import(name, arm, population) for name, arm in arms.items()},
    }
    if "condition" in survey:
        values = {code: f"c{code}" for code in range(population.people["condition"].max() + 1)}
        treatment = {"label": "T", "column": "condition", "values": values, "control": 0}
        config["treatments"] = {"t": treatment}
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


def _outcome(key: str, population: Population) -> dict[str, Any]:
    top = int(population.tops[key])
    options = {"nominal": True, "values": {code: f"option {code}" for code in range(top + 1)}}
    return {
        "question": key,
        "columns": {column: column for column in population.columns[key]},
        "treatment": "t" if "condition" in population.people else None,
        **(options if key in population.nominal else {"range": [0, top]}),
    }


def _probability_columns(population: Population) -> dict[str, dict[int, str]]:
    return {
        column: {code: f"{column}_p{code}" for code in range(population.tops[key] + 1)}
        for key, columns in population.columns.items()
        for column in columns
    }


def _probabilities(answers: pd.DataFrame, population: Population) -> pd.DataFrame:
    """The share of each person's replicates that gave each code."""
    shares = {
        name: (answers[column] == code).groupby("id").mean()
        for column, by_code in _probability_columns(population).items()
        for code, name in by_code.items()
    }
    return pd.DataFrame(shares).assign(replicate=1)


def _import(name: str, arm: Arm, population: Population) -> dict[str, Any]:
    source: dict[str, Any] = {"file": f"{name}.csv", "id": "id", "replicate": "replicate"}
    if arm.gives_probabilities:
        source["probabilities"] = _probability_columns(population)
    return source | {"asked": arm.asked, "ensemble": arm.ensemble, "synthetic": True}
