"""The files that tracing reads. Light to import."""

from glob import glob
from pathlib import Path

from respondiff.workspace import Study

SUBJECTS = ("chain", "span")


def tracing_files(study: Study) -> list[Path]:
    sheets = [path for subject in SUBJECTS for path in sheet_files(study, subject)]
    return corpus_files(study) + sheets


def corpus_files(study: Study) -> list[Path]:
    corpus = study.config.corpus
    if not corpus or not corpus.files:
        return []
    # Path.glob takes no absolute pattern, and a corpus often lies on another disk.
    pattern = str(Path(corpus.files).expanduser())
    names = glob(pattern, root_dir=study.folder, recursive=True)  # noqa: PTH207
    return sorted(path for name in names if not (path := study.folder / name).is_dir())


def sheet_path(study: Study, subject: str, coder: str) -> Path:
    return study.folder / "coding" / f"{subject}s-{coder}.xlsx"


def sheet_files(study: Study, subject: str) -> list[Path]:
    """The coders' sheets, as exported or saved again as CSV."""
    pattern = sheet_path(study, subject, "*")
    paths = pattern.parent.glob(f"{pattern.stem}.*")
    return sorted(path for path in paths if path.suffix.lower() in (".xlsx", ".csv"))


def coder_of(sheet: Path) -> str:
    return sheet.stem.partition("-")[2]
