"""Compiles a function once per machine."""

import atexit
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba

from respondiff_stats.digests import checksum
from respondiff_stats.store import writable_cache

# Left to itself, numba caches beside the source and overlooks edits to the functions one calls.
FOLDER = writable_cache(f"kernel/{checksum(Path(__file__).parent, '*.py')}")
CACHE_FILES = "*.nb[ic]"


def _seal() -> Path:
    """Exists if a process left the files as they are now. numba would run damaged ones."""
    return FOLDER / f"{checksum(FOLDER, CACHE_FILES)}.sealed"


# Another process may be at the same files, which at worst costs a compilation.
with suppress(FileNotFoundError):
    if not _seal().exists():
        for path in FOLDER.rglob(CACHE_FILES):
            path.unlink(missing_ok=True)


@atexit.register
def _seal_at_exit() -> None:
    with suppress(OSError):
        _seal().touch()


numba.config.CACHE_DIR = str(FOLDER)  # type: ignore[attr-defined]

compiled: Callable[[Callable[..., Any]], Any] = numba.njit(
    nogil=True, cache=True, error_model="numpy"
)
# For the parts of an inner loop, where a call would cost as much as the work.
inlined: Callable[[Callable[..., Any]], Any] = numba.njit(inline="always", error_model="numpy")
