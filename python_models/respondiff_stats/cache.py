"""Keeps a family's findings for each study under a hash of all that they depend on."""

from collections.abc import Callable
from pathlib import Path

import joblib
import numpy as np
import pyarrow as pa
from pyarrow import parquet

from respondiff_stats.digests import checksum
from respondiff_stats.store import cached

# Beyond those in use, so that undoing an edit costs nothing.
SPARE_ENTRIES = 10


class FindingsCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._code = checksum(Path(__file__).parent, "*.py"), np.__version__
        self._used: set[Path] = set()

    def get(self, inputs: object, compute: Callable[[], pa.Table]) -> pa.Table:
        key = joblib.hash((self._code, inputs), "sha1")
        entry = cached(
            self._folder, key, lambda draft: parquet.write_table(compute(), draft), ".parquet"
        )
        entry.touch()
        self._used.add(entry)
        return parquet.ParquetFile(entry).read()

    def prune(self) -> None:
        unused = set(self._folder.glob("*.parquet")) - self._used
        for entry in sorted(unused, key=lambda path: path.stat().st_mtime)[:-SPARE_ENTRIES]:
            entry.unlink()
