"""The dbt-duckdb plugin that lets a bare `dbt build` start from the files."""

import os
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from respondiff.errors import UserError
from respondiff.gitignore import ignore_private_files
from respondiff.paths import EXAMPLES_DIR
from respondiff.warehouse import ownership
from respondiff.warehouse.database import connect
from respondiff.warehouse.drafts import can_duckdb_write
from respondiff.warehouse.fingerprint import workspace_fingerprint
from respondiff.warehouse.loading import load_workspace
from respondiff.warehouse.published import copy_with_log, read_warehouse, replacement
from respondiff.workspace import Workspace, open_workspace


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        """Runs before dbt connects, so that bad input stops it with the warehouse untouched."""
        try:
            directory = Path(os.environ.get("RESPONDIFF_DIR", EXAMPLES_DIR / "paper"))
            workspace = open_workspace(directory)
            ignore_private_files(workspace)
            _make_writable(workspace.warehouse)
            _refresh(workspace)
        except (UserError, OSError) as error:
            raise DbtRuntimeError(str(error)) from None
        # Not left to the profile, where dbt would read the path as a URL.
        creds.path = str(workspace.warehouse)


def _make_writable(warehouse: Path) -> None:
    if not can_duckdb_write(warehouse):
        raise UserError(
            f"dbt cannot write to {warehouse}, as DuckDB misreads a path that holds a ?. "
            "Rename the folder, or use `respondiff build`."
        )
    with read_warehouse(warehouse):
        pass
    try:
        with connect(warehouse):
            pass
    except duckdb.IOException:
        # A read-only notebook holds the file's lock. It keeps the old file, and dbt gets a copy.
        with replacement(warehouse) as copy:
            copy_with_log(warehouse, copy)


def _refresh(workspace: Workspace) -> None:
    fingerprint = workspace_fingerprint(workspace)
    with connect(workspace.warehouse) as con:
        present = ownership.relations(con)
        theirs = present - ownership.our_relations(con)
        sources = {name for name in ownership.first_release_names() if name.startswith("raw.")}
        ownership.refuse_clashes(workspace.warehouse, theirs, sources | ownership.project_names())
        if not any(each.comment == fingerprint for each in present):
            load_workspace(con, workspace)
            ownership.mark_as_ours(con, ownership.relations(con) - theirs)
            con.execute(f"comment on table raw.studies is '{fingerprint}'")
