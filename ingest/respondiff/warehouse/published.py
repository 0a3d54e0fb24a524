"""Opens and replaces DIR/warehouse.duckdb, a file that users also open and write to."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

import duckdb

from respondiff.errors import UserError
from respondiff.warehouse.database import connect
from respondiff.warehouse.ownership import holds_users_work

# What DuckDB says of a file that another process holds, on POSIX and on Windows.
IN_USE = ("Could not set lock", "File is already open")


def log_of(database: Path) -> Path:
    """The write-ahead log, which holds what was written since the file was last closed."""
    return database.with_name(f"{database.name}.wal")


@contextmanager
def read_warehouse(warehouse: Path) -> Iterator[duckdb.DuckDBPyConnection | None]:
    """None if there is no warehouse to keep. What cannot be opened is set aside, never deleted."""
    if warehouse.exists():
        warehouse.open("rb").close()  # A file that we may not read is not a damaged one.
        _take_from_writer(warehouse)
    aside = _new_name(warehouse, "unreadable")
    with ExitStack() as stack:
        # A log that was left by another file is the likelier fault, so it goes first.
        for suspect, new_name in [(log_of(warehouse), log_of(aside)), (warehouse, aside)]:
            try:
                con = stack.enter_context(connect(warehouse, read_only=True))
            except duckdb.Error as error:
                if _is_in_use(error):
                    raise _refusal(warehouse) from None
                _set_aside(suspect, new_name, f"it cannot be read: {error}")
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


def _take_from_writer(warehouse: Path) -> None:
    """A program that has it open for writing, but has made nothing in it, keeps the old file."""
    try:
        with connect(warehouse, read_only=True):
            return
    except duckdb.Error as error:
        if not _is_in_use(error):
            return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, warehouse.name)
        copy_with_log(warehouse, copy)
        with connect(copy, read_only=True) as con:
            if holds_users_work(con):
                raise _refusal(warehouse)
        aside = _new_name(warehouse, "open")
        reason = "another program has it open for writing, and what that writes goes there"
        _set_aside(log_of(warehouse), log_of(aside), reason)
        _set_aside(warehouse, aside, reason)
        shutil.move(copy, warehouse)


def _is_in_use(error: duckdb.Error) -> bool:
    return any(words in str(error) for words in IN_USE)


def _refusal(warehouse: Path) -> UserError:
    return UserError(
        f"{warehouse} is open for writing in another program, whose work a new file would lose. "
        "Close that connection, or open it read-only, then build again."
    )


def _new_name(warehouse: Path, state: str) -> Path:
    return warehouse.with_name(f"{warehouse.name}.{state}-{datetime.now():%Y%m%d-%H%M%S-%f}")


def _set_aside(path: Path, new_name: Path, reason: str) -> None:
    if path.exists():
        path.rename(new_name)
        print(f"Kept {path} as {new_name.name}, since {reason}.", file=sys.stderr)
