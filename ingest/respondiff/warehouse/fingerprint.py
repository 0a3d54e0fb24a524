"""Cheap digests that change whenever an input or the code does."""

from importlib.util import find_spec
from pathlib import Path

from respondiff.journal.files import journal_files
from respondiff.paths import PACKAGE_DIR, PROJECT_DIR
from respondiff.survey.files import input_files
from respondiff.tracing.files import tracing_files
from respondiff.workspace import Study, Workspace
from respondiff_stats.digests import digest, stamps


def survey_fingerprint(study: Study) -> str:
    """Covers what reading and checking a study's files depends on."""
    # The parsed config, not study.yml: the file may be edited while a long `ask` runs.
    config = study.config.model_dump_json(exclude={"models", "annotators", "formats", "analysis"})
    files = [*input_files(study.config, study.folder), *PACKAGE_DIR.rglob("*.py")]
    return digest([config, *stamps(files)])


def workspace_fingerprint(workspace: Workspace) -> str:
    parts = stamps(_project_files())
    for study in workspace.studies:
        parts += [study.name, study.config.model_dump_json(), survey_fingerprint(study)]
        parts += stamps([*journal_files(study), *tracing_files(study)])
    return digest(parts)


def _project_files() -> list[Path]:
    statistics = find_spec("respondiff_stats")
    assert statistics and statistics.origin
    files = [*Path(statistics.origin).parent.rglob("*.py"), *PROJECT_DIR.glob("*.yml")]
    for pattern in ["models/**/*", "macros/**/*", "seeds/**/*", "python_models/thin/*.py"]:
        files += PROJECT_DIR.glob(pattern)
    return files
