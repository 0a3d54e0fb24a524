"""Compiles a function once per machine."""

from pathlib import Path

import numba

from respondiff.paths import cache_dir
from respondiff_stats.source import source_digest

# Left to itself, numba caches beside the source and overlooks edits to the functions one calls.
numba.config.CACHE_DIR = str(  # type: ignore[attr-defined]
    cache_dir() / "kernel" / source_digest(Path(__file__).parent)
)

compiled = numba.njit(nogil=True, cache=True, error_model="numpy")
