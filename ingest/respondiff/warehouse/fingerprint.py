"""Cheap digests that change whenever an input or the code does."""

import hashlib
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from respondiff.journal.files import journal_files
from respondiff.paths import PACKAGE_DIR, PROJECT_DIR
from respondiff.survey.files import input_files
from respondiff.tracing.files import tracing_files
from respondiff.workspace import Study, Workspace


def survey_fingerprint(study: Study) -> str:
    """Covers what reading and checking a study's files depends on."""
    # The parsed config, not study.yml: the file may be edited while a long `ask` runs.
    config = study.config.model_dump_json(exclude={"models", "annotators", "formats", "analysis"})
    files = [*input_files(study.config, study.folder), *PACKAGE_DIR.glob("*/*.py")]
    return digest([config, *stamps(files)])


def workspace_fingerprint(workspace: Workspace) -> str:
    parts = stamps(_project_files())
    for study in workspace.studies:
        parts += [study.name, study.config.model_dump_json(), survey_fingerprint(study)]
        parts += stamps([*journal_files(study), *tracing_files(study)])
    return digest(parts)


def stamps(paths: Iterable[Path]) -> list[str]:
    # ctime catches a file that was replaced by one with its size and modification time.
    stats = ((path, path.stat()) for path in sorted(paths) if path.is_file())
    return [f"{path} {s.st_size} {s.st_mtime_ns} {s.st_ctime_ns}" for path, s in stats]


def digest(parts: Iterable[str]) -> str:
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()[:32]


def _project_files() -> list[Path]:
    statistics = find_spec("respondiff_stats")
    assert statistics and statistics.origin
    files = [PROJECT_DIR / "dbt_project.yml", *Path(statistics.origin).parent.rglob("*.py")]
    for pattern in ["models/**/*", "macros/**/*", "seeds/**/*", "python_models/thin/*.py"]:
        files += PROJECT_DIR.glob(pattern)
    return files
