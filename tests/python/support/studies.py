"""Makes small synthetic studies, builds them and reads the results."""

import csv
import random
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
import yaml

from respondiff.warehouse import pipeline
from respondiff.warehouse.inputs import checked_tables
from respondiff.workspace import open_workspace

ROOT = Path(__file__).parents[3]
SHARED = ROOT.parent / "shared"
AGREEMENT = {1: "Disagree", 2: "Lean against", 3: "Unsure", 4: "Lean towards", 5: "Agree"}


def shared(name):
    if not (SHARED / name).exists():
        pytest.skip(f"needs ../shared/{name}, which is other people's data and is not in the repo")
    return SHARED / name


def copy_shared_study(name, parent, folder="studies"):
    target = parent / name
    shutil.copytree(shared(f"{folder}/{name}"), target, copy_function=shutil.copyfile)
    target.chmod(0o755)
    return target


def small_config(**changes):
    """Two blocks, two claims and two outcomes: four questions for each of `small_rows`."""
    return {
        "synthetic": True,
        "survey": {"file": "survey.csv", "id": "id"},
        "profile": {
            "demographics": {
                "age": {"label": "Age", "column": "age"},
                "gender": {"label": "Gender", "column": "gender", "nominal": True},
            },
            "attitudes": {
                "trust": {
                    "label": "Trust in science",
                    "items": {"trust_1": "Scientists are honest", "trust_2": "Science is a sham"},
                    "reverse": ["trust_2"],
                    "values": AGREEMENT,
                },
            },
        },
        "claims": {"moon": "The moon is hollow.", "bees": "Bees can count to fifty."},
        "outcomes": {
            "belief": {
                "question": "How accurate is this?",
                "range": [1, 7],
                "values": {1: "Not at all accurate", 7: "Very accurate"},
                "columns": {"moon": "belief_1", "bees": "belief_2"},
            },
            "sharing": {
                "question": "Would you share it?",
                "values": {1: "No", 2: "Maybe", 3: "Yes"},
                "columns": {"moon": "share_1", "bees": "share_2"},
            },
        },
        "formats": ["original"],
        "analysis": {"resamples": 0},
    } | changes


def small_rows(respondents=12, seed=0):
    draw = random.Random(seed)
    return [
        {
            "id": number,
            "age": draw.randint(18, 80),
            "gender": draw.choice(["Woman", "Man"]),
            **{f"trust_{i}": draw.randint(1, 5) for i in (1, 2)},
            **{f"belief_{i}": draw.randint(1, 7) for i in (1, 2)},
            **{f"share_{i}": draw.randint(1, 3) for i in (1, 2)},
        }
        for number in range(1, respondents + 1)
    ]


def write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)


def write_study(folder, config=None, rows=None):
    folder.mkdir(parents=True, exist_ok=True)
    text = yaml.safe_dump(config or small_config(), sort_keys=False, allow_unicode=True)
    (folder / "study.yml").write_text(text, encoding="utf-8")
    write_rows(folder / "survey.csv", rows or small_rows())
    return folder


def checked(directory):
    """The workspace, checked here so that no child process has to import Great Expectations."""
    workspace = open_workspace(directory)
    for study in workspace.studies:
        checked_tables(workspace, study)
    return workspace


def build(directory):
    return pipeline.build(checked(directory))


def query(database, sql, *parameters):
    with duckdb.connect(database, read_only=True) as con:
        return con.execute(sql, parameters).fetchall()


def run_cli(*arguments, **options):
    command = [Path(sys.executable).with_name("respondiff"), *map(str, arguments)]
    options.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)
