"""The digests that name whatever is cached, here and in the application. Light to import."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def digest(parts: Iterable[object]) -> str:
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()[:32]


def checksum(path: Path, pattern: str = "*") -> str:
    """Of a file's bytes, or of the names and bytes of the matching files under a folder."""
    if path.is_dir():
        files = (each for each in sorted(path.rglob(pattern)) if each.is_file())
        return digest((each.relative_to(path).as_posix(), checksum(each)) for each in files)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def stamps(paths: Iterable[Path]) -> list[str]:
    """Stand in for the checksums of files that may be too large to read each time."""
    # ctime catches a file that was replaced by one with its size and modification time.
    stats = ((path, path.stat()) for path in sorted(paths) if path.is_file())
    return [f"{path} {s.st_size} {s.st_mtime_ns} {s.st_ctime_ns}" for path, s in stats]
