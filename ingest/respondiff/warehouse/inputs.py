"""A study's checked tables, kept until its files change."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from respondiff.gitignore import ignore_private_files
from respondiff.warehouse.fingerprint import survey_fingerprint
from respondiff.workspace import Study, Workspace
from respondiff_stats.store import cached, remove


def checked_tables(workspace: Workspace, study: Study) -> dict[str, pa.Table]:
    """Only data that passed its checks is ever kept, so a hit needs no second check."""
    ignore_private_files(workspace)
    entries = workspace.scratch_dir / "inputs" / study.name
    entry = cached(entries, survey_fingerprint(study), lambda draft: _write_tables(study, draft))
    for outdated in set(entries.glob("[!.]*")) - {entry}:
        remove(outdated)
    return {path.stem: pq.ParquetFile(path).read() for path in entry.glob("*.parquet")}


def _write_tables(study: Study, folder: Path) -> None:
    from respondiff.survey.data import read_survey  # slow to import, and a hit does without

    folder.mkdir()
    for name, table in read_survey(study).items():
        pq.write_table(table, folder / f"{name}.parquet")
