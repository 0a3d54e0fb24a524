"""Finds the line at which a journal file is damaged."""

import gzip
import zlib
from datetime import datetime
from pathlib import Path
from typing import Any

import orjson

from respondiff.errors import UserError
from respondiff.journal.records import COLUMNS, READABLE_VERSIONS, REQUIRED, VERSION

JSON_TYPES: dict[str, tuple[type, ...]] = {
    "varchar": (str,),
    "timestamp": (str,),
    "bigint": (int,),
    "integer": (int,),
    "double": (int, float),
    "boolean": (bool,),
}


def check_archive(path: Path) -> None:
    """Raise UserError if a gzipped file is cut short or fails its checksum."""
    try:
        with gzip.open(path) as archive:
            while archive.read(1 << 20):
                pass
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise UserError(f"{path} is damaged: {error}. Restore it from a backup.") from None


def check_lines(path: Path) -> None:
    """Raise UserError at the first bad line, unless it is an end torn by a crash."""
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                record = orjson.loads(line)
            except orjson.JSONDecodeError:
                if line.isspace() or not line.endswith(b"\n"):
                    continue
                record = None
            if isinstance(record, dict) and record.get("version") not in (*READABLE_VERSIONS, None):
                raise UserError(
                    f"{path}, line {number}: the record has format version {record['version']!r}, "
                    f"and this respondiff reads up to {VERSION}. Upgrade respondiff."
                )
            if problem := _problem(record):
                raise UserError(
                    f"{path}, line {number} is damaged: {problem}. Restore the file from a "
                    "backup, or delete that line, and `ask` will buy its reply again."
                )


def _problem(record: Any) -> str | None:
    if not isinstance(record, dict):
        return "it is no JSON object"
    for name in REQUIRED:
        if record.get(name) is None:
            return f"it has no `{name}`"
    for name, value in record.items():
        if value is not None and name in COLUMNS and type(value) not in JSON_TYPES[COLUMNS[name]]:
            return f"its `{name}` is of the wrong type"
    try:
        datetime.fromisoformat(record["asked_at"])
    except ValueError:
        return "its `asked_at` is no time"
    return None
