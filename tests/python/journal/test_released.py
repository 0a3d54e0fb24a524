"""What a release stored opens whole, with nothing due. The study is synthetic and scripted."""

import csv
import shutil

import pytest

from support.studies import ROOT, build, query

RELEASED = ROOT / "tests/python/released/f38a1ba"


def with_crlf(path):
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))


@pytest.fixture(scope="module")
def warehouse(tmp_path_factory):
    root = tmp_path_factory.mktemp("released")
    shutil.copytree(RELEASED, root / "stored")
    checked_out = shutil.copytree(RELEASED, root / "checked-out-on-windows")
    shutil.copytree(f"{RELEASED}-asked-on-windows", root / "asked-on-windows")
    # Intervals take long and depend on no line ending, so only the stored study has them.
    for copy in [checked_out, root / "asked-on-windows"]:
        with (copy / "study.yml").open("a", encoding="utf-8") as config:
            config.write("analysis: {resamples: 0}\n")
    for path in [
        checked_out / "study.yml",
        checked_out / "survey.csv",
        *checked_out.glob("*/*.jsonl"),
    ]:
        with_crlf(path)
    return build(root)


@pytest.mark.parametrize("study", ["stored", "checked-out-on-windows"])
def test_every_reply_still_counts(warehouse, study):
    with (RELEASED / "expected_responses.csv").open() as file:
        expected = [tuple(row) for row in csv.reader(file)][1:]
    found = query(
        warehouse,
        "select arm, respondent_id, outcome, coalesce(claim, ''), replicate::varchar, "
        "coalesce(answer::varchar, ''), status "
        "from fct_responses where study = ? and arm != 'human'",
        study,
    )
    assert sorted(found) == sorted(expected)


def test_nothing_is_due_or_stale(warehouse):
    assert query(warehouse, "from fct_requests where is_due or hold is not null") == []
    assert query(warehouse, "from fct_calls where is_stale") == []


def test_every_public_column_is_still_there(warehouse):
    with (RELEASED / "public_columns.csv").open() as file:
        released = {tuple(row[:2]) for row in csv.reader(file)} - {("table_name", "column_name")}
    sql = "select table_name, column_name from duckdb_columns() where schema_name = 'main'"
    assert released - set(query(warehouse, sql)) == set()
