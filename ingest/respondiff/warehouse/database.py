"""Opens a DuckDB file as the warehouse, whatever the file is called."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

# Views name their tables by this, which DuckDB takes from warehouse.duckdb.
CATALOG = "warehouse"


@contextmanager
def connect(path: Path, read_only: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
    settings = {"autoinstall_known_extensions": False, "preserve_insertion_order": False}
    with duckdb.connect(config={**settings, "temp_directory": f"{path}.tmp"}) as con:
        # In a notebook without ipywidgets it is off already, and setting it is an error.
        if con.execute("select current_setting('enable_progress_bar')").fetchone() == (True,):
            con.execute("set enable_progress_bar = false")
        attach(con, path, CATALOG, read_only)
        con.execute(f"use {CATALOG}")
        yield con
        if not read_only:
            # Closing would do it too, but would keep quiet about a full disk.
            con.execute("checkpoint")


def attach(con: duckdb.DuckDBPyConnection, path: Path, name: str, read_only: bool) -> None:
    con.execute(f"attach {literal(str(path))} as {name} (read_only {read_only})")


def literal(text: str) -> str:
    """For the statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"
