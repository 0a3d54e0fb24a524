"""A study's checked tables, kept until its files change."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from respondiff.gitignore import ignore_private_files
from respondiff.warehouse.fingerprint import survey_fingerprint
from respondiff.workspace import Study, Workspace
from respondiff_stats.store import cached, remove


def suites_dir(workspace: Workspace, study: Study) -> Path:
    """Holds the Great Expectations suites of the last check, whether or not it passed."""
    return workspace.scratch_dir / "suites" / study.name


def checked_tables(workspace: Workspace, study: Study) -> dict[str, pa.Table]:
    """Only data that passed its checks is ever kept, so a hit needs no second check."""
    ignore_private_files(workspace)
    entries, suites = workspace.scratch_dir / "inputs" / study.name, suites_dir(workspace, study)
    key = survey_fingerprint(study)
    # Before the check, so that kept tables never stand beside the suites of another one.
    for entry in entries.glob("[!.]*"):
        if not (entry.name.startswith(key) and suites.exists()):
            remove(entry)
    entry = cached(entries, key, lambda draft: _write_tables(study, draft, suites))
    return {path.stem: pq.ParquetFile(path).read() for path in entry.glob("*.parquet")}


def _write_tables(study: Study, folder: Path, suites: Path) -> None:
    with _collector_paused():  # Slow to import, and a hit does without.
        from respondiff.intake.study import read_survey

    folder.mkdir()
    for name, table in read_survey(study, suites).items():
        pq.write_table(table, folder / f"{name}.parquet")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Importing Great Expectations sets off hundreds of collections that free nothing."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
