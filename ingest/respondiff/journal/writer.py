"""Appends records to a study's journal."""

import os
import secrets
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson

from respondiff.journal.files import journal_files
from respondiff.journal.records import VERSION
from respondiff.workspace import Study

RECORDS_PER_RUN = 10**9
SECONDS_BETWEEN_SYNCS = 1


def new_file_name(study: Study) -> str:
    """Starts with the next run number, which orders attempts even if the clock was set back."""
    run = 1 + max((_run_number(path) for path in journal_files(study)), default=0)
    return f"{run:05d}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{secrets.token_hex(3)}.jsonl"


class JournalWriter:
    """Each record reaches the operating system at once, so that it outlives a killed process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path.open("xb", buffering=0)
        self._sequence = _run_number(path) * RECORDS_PER_RUN
        self._unwritten = b""
        self._synced_at = time.monotonic()

    @property
    def unwritten_records(self) -> int:
        return self._unwritten.count(b"\n")

    def append(self, record: dict[str, Any]) -> None:
        """If this raises OSError, the record is held, and a later write or `close` saves it."""
        self._sequence += 1
        line = {"version": VERSION, "sequence": self._sequence, "asked_at": datetime.now(UTC)}
        line.update((name, value) for name, value in record.items() if value is not None)
        self._unwritten += _encode(line)
        self._write()
        if time.monotonic() - self._synced_at > SECONDS_BETWEEN_SYNCS:
            os.fsync(self._file.fileno())
            self._synced_at = time.monotonic()

    def close(self) -> None:
        with self._file:
            self._write()
            os.fsync(self._file.fileno())
            is_empty = self._file.tell() == 0
        if is_empty:
            self.path.unlink()

    def _write(self) -> None:
        while self._unwritten:
            self._unwritten = self._unwritten[self._file.write(self._unwritten) :]


def _run_number(path: Path) -> int:
    prefix = path.name.lstrip(".").partition("-")[0]
    return int(prefix) if prefix.isdecimal() and len(prefix) < 8 else 0


def _encode(line: dict[str, Any]) -> bytes:
    options = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
    try:
        return orjson.dumps(line, option=options)
    except orjson.JSONEncodeError:
        # Half a surrogate pair, as in a reply cut inside an emoji, has no UTF-8 form.
        return orjson.dumps({k: _well_formed(v) for k, v in line.items()}, option=options)


def _well_formed(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return value
