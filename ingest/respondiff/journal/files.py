"""Where a study's journal lives."""

from pathlib import Path

from respondiff.workspace import Study


def journal_files(study: Study) -> list[Path]:
    """The files of replies, one for each run of `ask`, oldest first."""
    patterns = ("[!.]*.jsonl", "[!.]*.jsonl.gz")
    return sorted(path for pattern in patterns for path in study.journal_dir.glob(pattern))


def unread_files(study: Study) -> list[Path]:
    """Files of replies that were put in a subfolder, or packed in a way that is not read."""
    patterns = ("[!.]*.jsonl*", "*.zip", "*.tar*", "*.tgz", "*.7z")
    found = {path for pattern in patterns for path in study.journal_dir.rglob(pattern)}
    read = {_name_of_run(path) for path in journal_files(study)}
    return sorted(
        path
        for path in found
        if _name_of_run(path) not in read and path.parent != batches_dir(study)
    )


def _name_of_run(path: Path) -> str:
    return path.name.partition(".jsonl")[0]


def prompts_dir(study: Study) -> Path:
    return study.journal_dir / "prompts"


def batches_dir(study: Study) -> Path:
    return study.journal_dir / "batches"


def replaced_dir(study: Study) -> Path:
    """Lists the stale replies that the user has agreed to replace."""
    return study.journal_dir / "replaced"
