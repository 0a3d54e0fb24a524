"""Compiles a function once per machine."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba

from respondiff.paths import cache_dir
from respondiff_stats.source import source_digest

# Left to itself, numba caches beside the source and overlooks edits to the functions one calls.
numba.config.CACHE_DIR = str(  # type: ignore[attr-defined]
    cache_dir() / "kernel" / source_digest(Path(__file__).parent)
)

compiled: Callable[[Callable[..., Any]], Any] = numba.njit(
    nogil=True, cache=True, error_model="numpy"
)
