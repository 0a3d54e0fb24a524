"""The child process that puts a built database in the warehouse's place, with the user's work.

A process of its own, since file locks do not tell apart the connections of one process.
"""

import shutil
import sys
from pathlib import Path

import duckdb

from respondiff.errors import UserError
from respondiff.warehouse.children import serve
from respondiff.warehouse.database import CATALOG, attach, connect
from respondiff.warehouse.drafts import draft_folder
from respondiff.warehouse.ownership import (
    holds_users_work,
    our_relations,
    project_names,
    refuse_clashes,
    relations,
)
from respondiff.warehouse.published import copy_with_log, log_of, read_warehouse, replacement
from respondiff_stats.digests import stamps


def publish(built: Path, warehouse: Path) -> None:
    with replacement(warehouse) as draft:
        with read_warehouse(warehouse) as old:
            before = stamps([warehouse, log_of(warehouse)])
            is_shared = old is not None and holds_users_work(old)
        if is_shared:
            with draft_folder(built.parent) as folder:
                _combine(built, warehouse, folder / warehouse.name)
                shutil.move(folder / warehouse.name, draft)
        else:
            shutil.copyfile(built, draft)
        # Copying takes time, in which a notebook may have opened the file or written to it.
        with read_warehouse(warehouse):
            if stamps([warehouse, log_of(warehouse)]) != before:
                raise UserError(f"{warehouse} was written to during the build. Build again.")


def _combine(built: Path, warehouse: Path, draft: Path) -> None:
    """Swaps our tables in a copy of the user's file, so that theirs stay exactly as they are."""
    try:
        copy_with_log(warehouse, draft)
        with connect(draft) as con:
            attach(con, built, "built", read_only=True)
            ours = our_relations(con)
            needed = project_names() | {each.key for each in relations(con, "built")}
            refuse_clashes(warehouse, relations(con) - ours, needed)
            additions = _indexes_and_triggers(con)
            for relation in ours:
                con.execute(f"drop {relation.sql}")
            con.execute("checkpoint")  # Frees their room for the new ones.
            con.execute(f"copy from database built to {CATALOG}")
            for statement in additions - _indexes_and_triggers(con):
                con.execute(statement)
    except duckdb.Error as error:
        raise UserError(
            f"{warehouse} was left as it is, since what you made in it could not be kept: {error}\n"
            "Drop that, or move the file elsewhere, then build again."
        ) from None


def _indexes_and_triggers(con: duckdb.DuckDBPyConnection) -> set[str]:
    """Those that a user put on our tables go with the tables, and must be made again."""
    rows = con.sql("select sql from duckdb_indexes() union select sql from duckdb_triggers()")
    return {sql for (sql,) in rows.fetchall()}


if __name__ == "__main__":
    serve(lambda: publish(Path(sys.argv[1]), Path(sys.argv[2])))
