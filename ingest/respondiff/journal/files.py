"""Where a study's journal lives."""

from pathlib import Path

from respondiff.workspace import Study


def journal_files(study: Study) -> list[Path]:
    """The files of replies, one for each run of `ask`, oldest first."""
    patterns = ("[!.]*.jsonl", "[!.]*.jsonl.gz")
    return sorted(path for pattern in patterns for path in study.journal_dir.glob(pattern))


def prompts_dir(study: Study) -> Path:
    return study.journal_dir / "prompts"


def batches_dir(study: Study) -> Path:
    return study.journal_dir / "batches"


def replaced_dir(study: Study) -> Path:
    """Lists the stale replies that the user has agreed to replace."""
    return study.journal_dir / "replaced"
