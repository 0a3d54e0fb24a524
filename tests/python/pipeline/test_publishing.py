"""What a build does to the files around it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from support.mock_provider import MockProvider
from support.studies import (
    ROOT,
    build,
    query,
    run_cli,
    small_config,
    small_rows,
    write_rows,
    write_study,
)

RESPONDENTS = "select respondents from dim_studies"


@pytest.fixture(scope="module")
def bare_dbt(tmp_path_factory):
    """All its runs share a target folder, so the project is parsed once."""
    target = str(tmp_path_factory.mktemp("target"))
    paths = {"DBT_TARGET_PATH": target, "DBT_LOG_PATH": target}
    return lambda directory, *arguments: subprocess.run(
        [Path(sys.executable).with_name("dbt"), *arguments],
        cwd=ROOT,
        env=os.environ | paths | {"RESPONDIFF_DIR": str(directory)},
        capture_output=True,
        text=True,
        check=False,
    )


def test_a_build_survives_notebooks_deletion_and_bad_input(tmp_path, bare_dbt):
    study = write_study(tmp_path / "my study's [1]")
    warehouse = study / "warehouse.duckdb"
    duckdb.connect(warehouse).execute("create table scratch as select 1").close()
    with duckdb.connect(warehouse, read_only=True) as notebook:
        build(study)
        assert notebook.sql("show tables").fetchall() == [("scratch",)]
    assert query(warehouse, RESPONDENTS) == [(12,)]
    assert query(warehouse, "from scratch") == [(1,)]

    untouched = warehouse.stat()
    build(study)
    assert warehouse.stat().st_ino == untouched.st_ino

    warehouse.unlink()
    build(study)
    good = warehouse.read_bytes()

    write_rows(study / "survey.csv", [*small_rows(), small_rows()[0] | {"id": 13, "belief_1": 9}])
    for result in (run_cli("build", study), bare_dbt(study, "build")):
        output = result.stdout + result.stderr
        assert result.returncode != 0
        assert "survey.csv" in output and "belief_1" in output and "Traceback" not in output
        assert warehouse.read_bytes() == good


def test_bare_dbt_build_runs_every_test_beside_an_open_notebook(tmp_path, bare_dbt):
    study = write_study(tmp_path / "study #1's 100% [a*]")
    duckdb.connect(study / "warehouse.duckdb").execute("create table mine as select 1").close()
    with duckdb.connect(study / "warehouse.duckdb", read_only=True):
        result = bare_dbt(study, "build")
    assert result.returncode == 0, result.stdout
    assert "unit test" in result.stdout and "ERROR=0 SKIP=0" in result.stdout
    assert query(study / "warehouse.duckdb", RESPONDENTS) == [(12,)]

    with duckdb.connect(study / "warehouse.duckdb") as con:
        con.execute("insert into fct_responses from fct_responses limit 1")
        con.execute("update fct_responses set answer = 99 where respondent_id = '3'")
    selection = ["--select", "fct_responses", "--exclude-resource-type", "unit_test"]
    failures = bare_dbt(study, "test", *selection).stdout
    for check in ["unique_key_fct_responses", "rows_reconcile", "answers_fit_their"]:
        assert f"in test {check}" in failures

    build(study)
    assert query(study / "warehouse.duckdb", "from mine") == [(1,)]
    assert query(study / "warehouse.duckdb", "from fct_responses where answer = 99") == []

    with duckdb.connect(study / "warehouse.duckdb") as con:
        con.execute("create or replace table fct_findings as select 'mine'")
        assert "open for writing" in bare_dbt(study, "build").stdout
    assert "your own main.fct_findings" in bare_dbt(study, "build").stdout
    assert query(study / "warehouse.duckdb", "from fct_findings") == [("mine",)]


def test_ask_buys_replies_beside_a_writer_and_every_command_works_in_an_odd_folder(
    tmp_path, bare_dbt
):
    with MockProvider() as server:
        config = small_config(models={"m": server.model()})
        plain = tmp_path / "plain"
        write_study(plain / "it's [a*] 100% #1", config, small_rows(3))
        with duckdb.connect(plain / "warehouse.duckdb") as notebook:
            notebook.execute("create table mine as select 1")
            asked = run_cli("ask", plain, "--yes")
    assert (asked.returncode, len(server.calls)) == (0, 12)
    assert "open for writing" in asked.stderr

    odd = shutil.move(plain, tmp_path / "why? {a,b}")
    assert run_cli("export", odd).returncode == 0
    answers = "select count(*) from fct_responses, mine where arm != 'human' and answer = 3"
    assert query(odd / "warehouse.duckdb", answers) == [(12,)]
    assert "Rename the folder" in bare_dbt(odd, "build").stdout
    assert "backslash" in run_cli("build", odd.rename(tmp_path / "a\\b")).stderr
