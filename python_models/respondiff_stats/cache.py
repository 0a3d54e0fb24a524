"""Keeps each study's findings under a hash of all that they depend on."""

from collections.abc import Callable
from pathlib import Path

import joblib
import numpy as np
import pyarrow as pa
from pyarrow import parquet

from respondiff_stats.source import source_digest
from respondiff_stats.study import Study

# Beyond those in use, so that undoing an edit costs nothing.
SPARE_ENTRIES = 10


class FindingsCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._code = source_digest(Path(__file__).parent), np.__version__
        self._used: set[Path] = set()

    def get(self, study: Study, compute: Callable[[], pa.Table]) -> pa.Table:
        entry = self._folder / f"{joblib.hash((self._code, study), 'sha1')}.parquet"
        if not entry.exists():
            findings = compute()
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = entry.with_suffix(".draft")
            parquet.write_table(findings, draft)
            draft.replace(entry)
        entry.touch()
        self._used.add(entry)
        return parquet.ParquetFile(entry).read()

    def prune(self) -> None:
        unused = set(self._folder.glob("*.parquet")) - self._used
        for entry in sorted(unused, key=lambda path: path.stat().st_mtime)[:-SPARE_ENTRIES]:
            entry.unlink()
