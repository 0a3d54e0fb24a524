import csv
import json
import shutil

import duckdb
import pytest

import respondiff
from respondiff.cli.summary import main_findings
from respondiff.export import archive
from respondiff.workspace import open_workspace
from support.studies import (
    checked,
    query,
    run_cli,
    small_config,
    small_rows,
    write_rows,
    write_study,
)


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    twins = {"file": "twins.csv", "id": "id", "asked": "together", "synthetic": True}
    config = small_config(
        title=r"50% of R&D_\input{x}", imports={"twins": twins | {"label": "=1+1 $"}}
    )
    study = write_study(tmp_path_factory.mktemp("export") / "study", config, small_rows(60))
    write_rows(study / "twins.csv", small_rows(60, seed=1))
    checked(study)
    assert run_cli("export", study).returncode == 0
    return study


@pytest.fixture
def export_dir(study, tmp_path):
    """Put back afterwards. A copy of the whole study would have to be built again."""
    kept = shutil.copytree(study / "export", tmp_path / "kept")
    yield study / "export"
    shutil.copytree(kept, study / "export", dirs_exist_ok=True)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_export_rounds_numbers_and_keeps_text_as_text(study):
    def read(name):
        with (study / "export" / name).open() as file:
            return list(csv.DictReader(file))

    sql = "select estimate from fct_findings where arm = 'twins' and outcome = 'belief' "
    [(emd,)] = query(study / "warehouse.duckdb", sql + "and metric = 'emd' and term is null")
    emd = round(round(emd / 0.05) * 0.05, 2)  # The step for 60 people.
    findings = {(r["arm"], r["outcome"], r["metric"], r["term"]): r for r in read("findings.csv")}
    assert float(findings["twins", "belief", "emd", ""]["estimate"]) == emd
    assert {row["has_synthetic_respondents"] for row in findings.values()} == {"true"}
    assert [row["label"] for row in read("arms.csv")] == ["Synthetic respondents", "'=1+1 $"]

    latex = (study / "export/agreement.tex").read_text()
    assert r"50\% of R\&D\_\textbackslash{}input\{x\}} (synthetic respondents)" in latex
    assert r"{Belief} & {=1+1 \$ (synthetic)} & " in latex and f"${emd:.2f}$" in latex

    text = (study / "export/manifest.json").read_text()
    manifest = json.loads(text)["studies"]["study"]
    assert set(manifest["sha256"]) == {"study.yml", "survey.csv", "twins.csv"}
    assert manifest["analysis"]["seed"] == 0
    assert "{profile}" in manifest["prompts"]["templates"]["user"]
    assert str(study.parent) not in text


def test_a_synthetic_arm_has_one_name_in_the_report_the_tables_and_the_terminal(study):
    warehouse = study / "warehouse.duckdb"
    names = query(warehouse, "select label from report.rpt_arms order by position")
    assert names == [("Synthetic respondents",), ("=1+1 $ (synthetic)",)]
    assert r"{=1+1 \$ (synthetic)}" in (study / "export/coupling.tex").read_text()
    with respondiff.load(study).connect() as con:
        assert "\n".join(main_findings(con)).count("=1+1 $ (synthetic)") == 3


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("findings", "fct_findings"),
        ("verdicts", "fct_verdicts"),
        ("arms", "dim_arms"),
        ("usage", "fct_arm_usage"),
    ],
)
def test_a_csv_has_the_columns_of_its_table(study, name, table):
    columns = [column for column, *_ in query(study / "warehouse.duckdb", f"describe {table}")]
    heading = (study / f"export/{name}.csv").read_text().splitlines()[0]
    assert heading.split(",") == [*columns, "has_synthetic_respondents"]


def test_the_export_needs_nothing_but_disclosed_tables(study, tmp_path):
    warehouse = shutil.copyfile(study / "warehouse.duckdb", tmp_path / "warehouse.duckdb")
    with duckdb.connect(warehouse) as con:
        for (table,) in con.sql(
            "select schema_name || '.' || table_name from duckdb_tables()"
            " where schema_name != 'report' and table_name not like 'int_disclosed%'"
        ).fetchall():
            con.execute(f"drop table {table}")
    (tmp_path / "export").mkdir()
    archive.write_files(warehouse, open_workspace(study), tmp_path / "export")
    assert contents(tmp_path / "export") == contents(study / "export")


def test_an_interrupted_export_leaves_the_old_files(study, export_dir, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    for file in export_dir.iterdir():
        file.write_text("old")
    monkeypatch.setattr(archive, "manifest", interrupt)
    with pytest.raises(KeyboardInterrupt):
        archive.export(open_workspace(study))
    assert set(contents(export_dir).values()) == {b"old"}
