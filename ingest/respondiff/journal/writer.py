"""Appends records to a study's journal."""

import json
import os
import secrets
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson

from respondiff.journal.files import journal_files
from respondiff.journal.records import VERSION
from respondiff.workspace import Study

RECORDS_PER_FILE = 10**9
SECONDS_BETWEEN_SYNCS = 1


class JournalMoved(OSError):
    """The file is safe, but no longer where the next plan would look for it."""


def new_file_name(study: Study) -> str:
    """Starts with the next run number, which orders attempts even if the clock was set back."""
    return _file_name(1 + max((_run_number(path) for path in journal_files(study)), default=0))


class JournalWriter:
    """Each record reaches the operating system at once, so that it outlives a killed process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path.open("x+b", buffering=0)
        self._sequence = _run_number(path) * RECORDS_PER_FILE
        self._unwritten = b""
        self._synced_at = time.monotonic()

    @property
    def unwritten_records(self) -> int:
        return self._unwritten.count(b"\n")

    def next_sequence(self) -> int:
        """Taken as a call leaves, since a rejection can overtake the replies to earlier calls."""
        self._sequence += 1
        return self._sequence

    def append(self, sequence: int, record: dict[str, Any]) -> None:
        """If this raises OSError, the record is held, and a later write or `close` saves it."""
        line = {"version": VERSION, "sequence": sequence, "asked_at": datetime.now(UTC)}
        line.update((name, value) for name, value in record.items() if value is not None)
        self._unwritten += _encode(line)
        self._write()
        is_in_place = self._keep_in_place()
        if time.monotonic() - self._synced_at > SECONDS_BETWEEN_SYNCS:
            os.fsync(self._file.fileno())
            self._synced_at = time.monotonic()
        if not is_in_place:
            raise JournalMoved(None, "it was moved or renamed")

    def close(self) -> None:
        try:
            self._write()
            self._keep_in_place()
            os.fsync(self._file.fileno())
            is_empty = self._file.tell() == 0
        finally:
            self._file.close()
        if is_empty:
            self.path.unlink(missing_ok=True)

    def _write(self) -> None:
        while self._unwritten:
            self._unwritten = self._unwritten[self._file.write(self._unwritten) :]

    def _keep_in_place(self) -> bool:
        """False if the file has moved along with its folder."""
        own = os.fstat(self._file.fileno())
        with suppress(FileNotFoundError):
            if os.path.samestat(own, self.path.stat()):
                return True
        if own.st_nlink and not self.path.parent.is_dir():
            return False
        self._write_again()
        return True

    def _write_again(self) -> None:
        """The file was taken from us, as by gzip. Calls that are present twice count once."""
        path = self.path.with_name(_file_name(_run_number(self.path)))
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file.seek(0)
        try:
            with path.open("xb") as copy:
                shutil.copyfileobj(self._file, copy)
        finally:
            self._file.seek(0, os.SEEK_END)
        self._file.close()
        self.path, self._file = path, path.open("a+b", buffering=0)


def write_whole(path: Path, content: bytes) -> None:
    """For the journal's other files, which appear complete or not at all."""
    path.parent.mkdir(exist_ok=True)
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _file_name(run: int) -> str:
    return f"{run:05d}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{secrets.token_hex(3)}.jsonl"


def _run_number(path: Path) -> int:
    prefix = path.name.lstrip(".").partition("-")[0]
    return int(prefix) if prefix.isdecimal() and len(prefix) < 8 else 0


def _encode(line: dict[str, Any]) -> bytes:
    try:
        return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z)
    except orjson.JSONEncodeError:
        # Half a surrogate pair, as in a reply cut inside an emoji, has no UTF-8 form.
        text = json.dumps(line, ensure_ascii=False, default=datetime.isoformat) + "\n"
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()
