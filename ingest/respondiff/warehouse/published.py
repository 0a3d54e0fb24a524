"""Opens and replaces DIR/warehouse.duckdb, a file that users also open and write to."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

import duckdb

from respondiff.errors import UserError
from respondiff.warehouse.database import connect

# What DuckDB says of a file that another process holds, on POSIX and on Windows.
IN_USE = ("Could not set lock", "File is already open")


def log_of(database: Path) -> Path:
    """The write-ahead log, which holds what was written since the file was last closed."""
    return database.with_name(f"{database.name}.wal")


@contextmanager
def read_warehouse(warehouse: Path) -> Iterator[duckdb.DuckDBPyConnection | None]:
    """None if there is no warehouse to keep. What cannot be opened is set aside, never deleted."""
    aside = warehouse.with_name(f"{warehouse.name}.unreadable-{datetime.now():%Y%m%d-%H%M%S-%f}")
    if warehouse.exists():
        warehouse.open("rb").close()  # A file that we may not read is not a damaged one.
    with ExitStack() as stack:
        # A log that was left by another file is the likelier fault, so it goes first.
        for suspect, new_name in [(log_of(warehouse), log_of(aside)), (warehouse, aside)]:
            try:
                con = stack.enter_context(connect(warehouse, read_only=True))
            except duckdb.Error as error:
                if any(words in str(error) for words in IN_USE):
                    raise _in_use(warehouse, error) from None
                _set_aside(suspect, new_name, error)
            else:
                yield con
                return
    yield None


@contextmanager
def replacement(warehouse: Path) -> Iterator[Path]:
    """A path to write a database to, which then takes the warehouse's place in one step."""
    draft = warehouse.with_name(f"{warehouse.name}.draft")
    try:
        yield draft
        draft.replace(warehouse)
        log_of(warehouse).unlink(missing_ok=True)
    finally:
        draft.unlink(missing_ok=True)
        log_of(draft).unlink(missing_ok=True)


def copy_with_log(warehouse: Path, copy: Path) -> None:
    shutil.copyfile(warehouse, copy)
    log_of(copy).unlink(missing_ok=True)
    if log_of(warehouse).exists():
        shutil.copyfile(log_of(warehouse), log_of(copy))
    with connect(copy):  # Takes the log into the file.
        pass


def _in_use(warehouse: Path, error: duckdb.Error) -> UserError:
    return UserError(
        f"{warehouse} is open for writing in another program, whose work a new file would lose. "
        f"Close that connection, or open it read-only, then build again.\n{error}"
    )


def _set_aside(path: Path, new_name: Path, error: duckdb.Error) -> None:
    if path.exists():
        path.rename(new_name)
        print(f"Kept {path} as {new_name.name}, since it cannot be read: {error}", file=sys.stderr)
