"""The dbt-duckdb plugin that lets a bare `dbt build` start from the files."""

import os
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from respondiff.errors import UserError
from respondiff.paths import EXAMPLES_DIR
from respondiff.warehouse.fingerprint import workspace_fingerprint
from respondiff.warehouse.loading import load_workspace
from respondiff.warehouse.pipeline import replace_database
from respondiff.workspace import open_workspace


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        """Runs before dbt connects, so that bad input stops it with the warehouse untouched."""
        try:
            _refresh(Path(os.environ.get("RESPONDIFF_DIR", EXAMPLES_DIR / "paper")), config)
        except UserError as error:
            raise DbtRuntimeError(str(error)) from None


def _refresh(directory: Path, config: dict[str, Any]) -> None:
    workspace = open_workspace(directory)
    fingerprint = workspace_fingerprint(workspace)
    with _connect(workspace.warehouse, config) as con:
        loaded = con.sql("select comment from duckdb_tables() where table_name = 'studies'")
        if (fingerprint,) not in loaded.fetchall():
            load_workspace(con, workspace)
            con.execute(f"comment on table raw.studies is '{fingerprint}'")


def _connect(warehouse: Path, config: dict[str, Any]) -> duckdb.DuckDBPyConnection:
    try:
        return duckdb.connect(warehouse, config=config)
    except duckdb.IOException:
        # A notebook holds the file's lock. It keeps the old file, and dbt gets a copy.
        replace_database(warehouse, warehouse)
        return duckdb.connect(warehouse, config=config)
