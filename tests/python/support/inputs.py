"""Reads small synthetic studies as the commands do, without building them."""

import re

import duckdb
import pytest
from click.testing import CliRunner

from respondiff.cli import main
from respondiff.errors import UserError
from respondiff.intake.study import read_survey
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


def draft(folder, file, *options):
    result = cli("init", folder, "--from", file, *options)
    assert result.exit_code == 0, result.output
    return folder / "study.yml"


def take_up(path, first, last="\n\n"):
    """Removes the `# ` from the offers between two texts, as a user would."""
    text = path.read_text("utf-8")
    start = text.rindex(first)
    end = text.index(last, start + len(first))
    offers = re.sub(r"(?m)^( *)# ", r"\1", text[start:end])
    path.write_text(text[:start] + offers + text[end:], "utf-8")


def tables_holding(database, pattern):
    """The tables in which some row matches a regular expression."""
    with duckdb.connect(database, read_only=True) as con:
        tables = con.sql("select schema_name, table_name from duckdb_tables()").fetchall()
        sql = 'from "{}"."{}" as t where regexp_matches(t::text, ?) limit 1'
        return [name for name in tables if con.execute(sql.format(*name), [pattern]).fetchall()]
