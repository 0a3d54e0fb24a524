"""A study's checked tables, kept until its files change."""

import shutil
import tempfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from respondiff.warehouse.fingerprint import survey_fingerprint
from respondiff.workspace import Study, Workspace


def checked_tables(workspace: Workspace, study: Study) -> dict[str, pa.Table]:
    """Only data that passed its checks is ever kept, so a hit needs no second check."""
    entries = workspace.scratch_dir / "inputs" / study.name
    entry = entries / survey_fingerprint(study)
    if entry.is_dir():
        return {path.stem: pq.ParquetFile(path).read() for path in entry.glob("*.parquet")}

    from respondiff.survey.data import read_survey  # slow to import, and a hit does without

    tables = read_survey(study)
    shutil.rmtree(entries, ignore_errors=True)
    entries.mkdir(parents=True)
    draft = Path(tempfile.mkdtemp(dir=entries))
    for name, table in tables.items():
        pq.write_table(table, draft / f"{name}.parquet")
    draft.rename(entry)
    return tables
