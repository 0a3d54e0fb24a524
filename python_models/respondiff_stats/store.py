"""Keeps what can be made again, here and in the application. Light to import.

An entry is a file or a folder named KEY.CHECKSUM, so one that was damaged is never found.
"""

import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from respondiff_stats.digests import checksum


def cached(folder: Path, key: str, make: Callable[[Path], object], suffix: str = "") -> Path:
    """The entry for `key`. If there is none, `make` writes it at the path that it is given."""
    if entry := find(folder, key):
        return entry
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=folder) as scratch:
        draft = Path(scratch) / f"draft{suffix}"
        make(draft)
        return keep(draft, folder, key)


def find(folder: Path, key: str) -> Path | None:
    with suppress(OSError):
        for entry in folder.glob(f"{key}.*"):
            if entry.name.startswith(f"{key}.{checksum(entry)}"):
                return entry
    return None


def keep(draft: Path, folder: Path, key: str) -> Path:
    """Moves `draft` into the folder, in the place of any other entry for `key`."""
    entry = folder / f"{key}.{checksum(draft)}{draft.suffix}"
    if find(folder, key) != entry:
        for other in folder.glob(f"{key}.*"):
            remove(other)
        draft.replace(entry)
    return entry


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def user_cache() -> Path:
    """Holds what is built once per machine, never a study's data. It may be read-only."""
    return Path(os.environ.get("RESPONDIFF_CACHE") or user_cache_path("respondiff")).absolute()


def writable_cache(name: str) -> Path:
    """That folder of the user's cache or, if it cannot be written, of a temporary one."""
    try:
        return _writable(user_cache() / name)
    except OSError:
        return _writable(_temporary_cache() / name)


def _writable(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    return folder


def _temporary_cache() -> Path:
    user = os.getuid() if hasattr(os, "getuid") else 0  # Windows gives every file the owner 0.
    folder = Path(tempfile.gettempdir()) / f"respondiff-{user}"
    folder.mkdir(mode=0o700, exist_ok=True)
    # A cache holds code that will run, so it must not be a folder that someone else put there.
    return folder if folder.lstat().st_uid == user else Path(tempfile.mkdtemp())
