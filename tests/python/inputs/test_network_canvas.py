"""A Network Canvas export from `init` to the report, with a marker in every undeclared column."""

import csv
import re
from collections import Counter

import pyarrow.parquet as pq
import pytest

from support.inputs import draft, tables_holding, take_up
from support.mock_provider import MockProvider
from support.studies import query, run_cli, shared

EGO = "networkCanvasEgoUUID"
MARKER = "MARKERZQ"
MARKED_COLUMNS = ("name", "networkCanvasProtocolName", "AlterSexTie")
DECLARED_TEXT = "Network density"


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def original(kind):
    paths = shared("files/network-canvas").glob(f"*{kind}*.csv")
    return [row for path in paths for row in rows_of(path)]


@pytest.fixture(scope="module")
def audit(tmp_path_factory):
    """The study's folder after `run`, and the calls that it made."""
    export, folder = tmp_path_factory.mktemp("export"), tmp_path_factory.mktemp("canvas")
    for path in shared("files/network-canvas").glob("*.csv"):
        rows = rows_of(path)
        with (export / path.name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            for row in rows:
                writer.writerow(row | {c: f"{MARKER} {row[c]}" for c in MARKED_COLUMNS if c in row})
    path = draft(folder, export, "--outcome", "CocaineUsed")
    take_up(path, "\nalters:")
    with MockProvider(lambda _: '{"answer": 1}') as server:
        model = f"\nmodels:\n  script: {server.model()}"
        path.write_text(path.read_text("utf-8").replace("\nmodels:", model), "utf-8")
        result = run_cli("run", folder, "--yes")
    assert result.returncode == 0, result.stderr
    return folder, server.calls


def feature(folder, name):
    sql = "select respondent_id, value from fct_profile_features where feature = ?"
    return dict(query(folder / "warehouse.duckdb", sql, name))


def test_sizes_and_densities(audit):
    sizes = Counter(row[EGO] for row in original("attributeList"))
    edges = {(row[EGO], frozenset([row["from"], row["to"]])) for row in original("edgeList")}
    ties = Counter(ego for ego, _ in edges)
    assert len(sizes) == 10
    assert feature(audit[0], "network_size") == sizes
    densities = {ego: ties[ego] / (size * (size - 1) / 2) for ego, size in sizes.items()}
    assert feature(audit[0], "density") == pytest.approx(densities)


def test_no_alters_name_reaches_a_prompt(audit):
    names = {row["name"].split()[0] for row in original("attributeList")}
    assert DECLARED_TEXT in repr(audit[1])
    assert not {*names, MARKER} & set(re.findall(r"\w+", repr(audit[1])))


def test_the_marker_is_in_no_journal_warehouse_cache_or_report(audit):
    folder = audit[0]
    contents = {
        path.relative_to(folder): repr(pq.read_table(path).to_pylist()).encode()
        if path.suffix == ".parquet"
        else path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }

    def places(text):
        return {path.parts[0] for path, content in contents.items() if text.encode() in content}

    assert places(DECLARED_TEXT) >= {"journal", "report"}
    assert tables_holding(folder / "warehouse.duckdb", DECLARED_TEXT)
    assert places(MARKER) == set()
    assert tables_holding(folder / "warehouse.duckdb", MARKER) == []
