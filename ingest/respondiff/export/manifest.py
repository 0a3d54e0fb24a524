"""What someone needs to know to repeat an audit."""

import hashlib
import platform
from importlib.metadata import version
from pathlib import Path
from typing import Any

import duckdb

from respondiff.export.model_settings import public_settings
from respondiff.journal.files import journal_files
from respondiff.survey.files import input_files
from respondiff.workspace import STUDY_FILE, Study, Workspace

PACKAGES = ["respondiff", "dbt-core", "dbt-duckdb", "duckdb", "numba", "numpy", "scipy", "openai"]


def manifest(con: duckdb.DuckDBPyConnection, workspace: Workspace) -> dict[str, Any]:
    return {
        "versions": {"python": platform.python_version()} | {p: version(p) for p in PACKAGES},
        "studies": {study.name: _study(con, study) for study in workspace.studies},
    }


def _study(con: duckdb.DuckDBPyConnection, study: Study) -> dict[str, Any]:
    def lookup(key: str, value: str, table: str) -> dict[str, Any]:
        sql = f"select {key}, {value} from {table} where study = ? order by all"
        return dict(con.execute(sql, [study.name]).fetchall())

    config = study.config
    reasoning = lookup("model", "reasoning", "intermediate.int_disclosed_arms")
    files = [study.folder / STUDY_FILE, *input_files(config, study.folder), *journal_files(study)]
    return {
        "title": config.title,
        "synthetic": config.synthetic,
        "analysis": config.analysis.model_dump(mode="json"),
        "models": {
            # What a model did, which for one that thinks unasked is not what study.yml says.
            key: public_settings(model) | {"reasoning": reasoning.get(key, model.reasoning)}
            for key, model in config.models.items()
        },
        "annotators": {key: public_settings(model) for key, model in config.annotators.items()},
        "served_models": lookup(
            "kind || ': ' || arm", "served_models", "intermediate.int_disclosed_usage"
        ),
        "prompts": {
            "templates": lookup("template", "text", "report.rpt_templates"),
            "questions": lookup(
                "outcome", "question", "(from report.rpt_outcomes where kind != 'option')"
            ),
            "claims": config.claims,
            "conditions": {key: each.text for key, each in config.treatments.items()},
            "formats": [vars(layout) for layout in config.layouts],
        },
        "sha256": {_shareable_name(path, study.folder): _sha256(path) for path in files},
    }


def _shareable_name(path: Path, folder: Path) -> str:
    is_inside = path.is_relative_to(folder) and ".." not in path.relative_to(folder).parts
    return path.relative_to(folder).as_posix() if is_inside else path.name


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
