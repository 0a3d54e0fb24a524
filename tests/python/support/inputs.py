"""Reads small synthetic studies as the commands do, without building them."""

import pytest
from click.testing import CliRunner

from respondiff.cli import main
from respondiff.errors import UserError
from respondiff.survey.data import read_survey
from respondiff.workspace import open_workspace


def read(folder):
    """Each table as a list of tuples."""
    tables = read_survey(open_workspace(folder).studies[0])
    return {name: [tuple(r.values()) for r in table.to_pylist()] for name, table in tables.items()}


def contents(folder):
    tables = read(folder)
    return {
        name: sorted(rows, key=repr) for name, rows in tables.items() if name != "check_results"
    }


def refusal(folder):
    with pytest.raises(UserError) as caught:
        read(folder)
    return str(caught.value)


def warnings(folder):
    """Check name: message."""
    return {row[1]: row[6] for row in read(folder)["check_results"] if not row[4]}


def cli(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def tiny_study(folder, survey, variable="{label: X, column: x}", more="", source="", **files):
    """One variable and one outcome, `y` from 1 to 5. `files` are further CSV files, by stem."""
    folder.mkdir(exist_ok=True)
    for stem, text in {"survey": survey, **files}.items():
        (folder / f"{stem}.csv").write_text(text, encoding="utf-8")
    (folder / "study.yml").write_text(
        f"survey: {{file: survey.csv, id: id, {source}}}\n"
        f"profile:\n  block:\n    x: {variable}\n"
        "outcomes:\n  y: {question: How true?, column: y, range: [1, 5], values: {5: Certain}}\n"
        f"{more}",
        encoding="utf-8",
    )
    return folder
