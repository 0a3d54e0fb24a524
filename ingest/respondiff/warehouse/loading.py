"""Writes a workspace's settings, checked survey data and journals into the schema `raw`."""

import pyarrow as pa
from duckdb import DuckDBPyConnection

from respondiff.errors import UserError
from respondiff.journal.loading import load_journals
from respondiff.journal.prompts import line_ending
from respondiff.tracing.loading import load_tracing
from respondiff.warehouse.inputs import checked_tables
from respondiff.warehouse.settings import settings_tables
from respondiff.workspace import Study, Workspace


def load_workspace(con: DuckDBPyConnection, workspace: Workspace) -> None:
    """All or nothing: bad input leaves the database as it was."""
    parts: dict[str, list[pa.Table]] = {}
    problems = []
    for study in workspace.studies:
        try:
            for name, table in _study_tables(workspace, study).items():
                parts.setdefault(name, []).append(table)
        except UserError as error:
            problems.append(str(error))
    if problems:
        raise UserError("\n\n".join(problems))

    con.begin()
    try:
        con.execute("create schema if not exists raw")
        for name, tables in parts.items():
            con.register("incoming", pa.concat_tables(tables))
            con.execute(f"create or replace table raw.{name} as from incoming")
        con.unregister("incoming")
        load_journals(con, workspace.studies)
        load_tracing(con, workspace)
    except BaseException:
        con.rollback()
        raise
    con.commit()


def _study_tables(workspace: Workspace, study: Study) -> dict[str, pa.Table]:
    tables = checked_tables(workspace, study) | settings_tables(study.config)
    tables["studies"] = tables["studies"].append_column("line_ending", [[line_ending(study)]])
    return {
        name: table.add_column(0, "study", pa.repeat(study.name, table.num_rows))
        for name, table in tables.items()
    }
