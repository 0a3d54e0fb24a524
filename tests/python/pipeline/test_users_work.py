"""What users make in the warehouse outlives a build."""

import shutil
import subprocess
import sys

import duckdb
import pytest

from respondiff.errors import UserError
from respondiff.warehouse import ownership
from respondiff.warehouse.database import connect
from support.studies import build, query, run_cli, write_study

RESPONDENTS = "select respondents from dim_studies"
# What makes it, what shows it, and what that gives.
WORK = [
    ("create table fct_mine as from dim_studies", "select respondents from fct_mine", 12),
    ("create table staging.mine as select 2", "from staging.mine", 2),
    (f"create view seen as {RESPONDENTS}", "from seen", 12),
    ("create macro twice(x) as 2 * x", "select twice(2)", 4),
    ("create type mood as enum ('calm')", "select 'calm'::mood", "calm"),
    ("create schema empty", "select count(*) from duckdb_schemas() where schema_name = 'empty'", 1),
    ("create index fast on fct_scores (arm)", "select index_name from duckdb_indexes()", "fast"),
    ("alter table fct_checks rename to kept", "select distinct study from kept", "study"),
    (
        '''create schema "my ""own"""; use "my ""own"""; create table a (id int primary key);
        create table b (id int references a); insert into a values (7); insert into b values (7)''',
        'from "my ""own""".b',
        7,
    ),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    study = write_study(tmp_path_factory.mktemp("work") / "study")
    return study, build(study)


@pytest.fixture
def warehouse(built):
    """As just built. Only publishing is left to do again, which is quick."""
    study, database = built
    for path in study.glob("warehouse.duckdb*"):
        path.unlink()
    return shutil.copyfile(database, study / "warehouse.duckdb")


def run(warehouse, sql):
    duckdb.connect(warehouse).execute(sql).close()


def run_and_crash(warehouse, sql):
    script = f"import duckdb, os; con = duckdb.connect({str(warehouse)!r}).execute({sql!r})"
    subprocess.run([sys.executable, "-c", f"{script}; os._exit(0)"], check=True)
    return warehouse.with_suffix(".duckdb.wal")


@pytest.mark.parametrize(("making", "showing", "value"), WORK)
def test_each_kind_of_work_is_kept(warehouse, making, showing, value):
    run(warehouse, making)
    build(warehouse.parent)
    assert query(warehouse, showing) == [(value,)]
    assert query(warehouse, "select count(*) > 0 from fct_checks") == [(True,)]


def test_work_that_is_only_in_the_log_is_kept(warehouse):
    log = run_and_crash(
        warehouse, "create sequence ids; create table mine as select nextval('ids')"
    )
    assert log.exists()
    build(warehouse.parent)
    assert not log.exists()
    with duckdb.connect(warehouse) as con:
        assert con.sql("select *, nextval('ids') from mine").fetchall() == [(1, 2)]


def test_a_warehouse_of_the_first_release_loses_only_that_releases_tables(warehouse):
    warehouse.unlink()
    names = ownership.first_release_names() | {"main.fct_mine", "raw.mine"}
    making = "create schema if not exists {0}; create table {0}.{1} as select 'old';"
    run(warehouse, "".join(making.format(*name.split(".")) for name in names))
    build(warehouse.parent)
    with connect(warehouse, read_only=True) as con:
        theirs = {each.key for each in ownership.relations(con) if each.comment is None}
    assert theirs == {"main.fct_mine", "raw.mine"}
    assert query(warehouse, RESPONDENTS) == [(12,)]


def test_a_model_that_no_longer_exists_is_not_taken_for_the_users(warehouse):
    with connect(warehouse) as con:
        con.execute("create table fct_gone as select 1")
        ownership.mark_as_ours(con, ownership.relations(con))
        con.execute("create table mine as select 1")
    build(warehouse.parent)
    tables = query(warehouse, "show tables")
    assert ("mine",) in tables and ("fct_gone",) not in tables


def test_the_layer_rules_name_all_that_dbt_makes(warehouse):
    with connect(warehouse, read_only=True) as con:
        made = {each.key for each in ownership.relations(con) if each.schema != "raw"}
    assert made == ownership.project_names()


def test_a_name_that_we_need_is_refused(warehouse):
    run(warehouse, "drop table fct_findings; create view FCT_Findings as select 'mine'")
    before = warehouse.read_bytes()
    with pytest.raises(UserError, match=r"your own main\.fct_findings"):
        build(warehouse.parent)
    assert warehouse.read_bytes() == before


def test_a_notebook_that_has_written_is_refused_until_it_closes(warehouse):
    with duckdb.connect(warehouse) as notebook:
        notebook.execute("create table earlier as select 1")
        refused = run_cli("build", warehouse.parent)
        notebook.execute("create table later as select 1")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "open for writing" in refused.stderr
    build(warehouse.parent)
    assert query(warehouse, "from later") == [(1,)]


def test_a_writer_that_has_made_nothing_keeps_the_old_file(warehouse):
    build(warehouse.parent)
    with duckdb.connect(warehouse) as notebook:
        for receipt in warehouse.parent.glob(".respondiff/current/*.published"):
            receipt.unlink()  # So that it is published again.
        assert run_cli("build", warehouse.parent).returncode == 0
        notebook.execute("create table later as select 1")
    assert query(warehouse, RESPONDENTS) == [(12,)]
    [kept] = warehouse.parent.glob("warehouse.duckdb.open-*")
    assert query(kept, "from later") == [(1,)]


def test_a_stray_log_is_set_aside_even_if_nothing_else_changed(warehouse, tmp_path):
    run(warehouse, "create table mine as select 1")
    build(warehouse.parent)
    stray = run_and_crash(tmp_path / "other.duckdb", "create table other as select 1").read_bytes()
    warehouse.with_suffix(".duckdb.wal").write_bytes(stray)
    assert "cannot be read" in run_cli("build", warehouse.parent).stderr
    assert query(warehouse, f"{RESPONDENTS}, mine") == [(12,)]
    assert [path.read_bytes() for path in warehouse.parent.glob("*.unreadable-*")] == [stray]


@pytest.mark.parametrize("size", [0, 5000, 300_000])
def test_a_damaged_warehouse_is_set_aside(warehouse, size):
    warehouse.write_bytes(damaged := warehouse.read_bytes()[:size])
    build(warehouse.parent)
    assert query(warehouse, RESPONDENTS) == [(12,)]
    assert [path.read_bytes() for path in warehouse.parent.glob("*.unreadable-*")] == [damaged]
