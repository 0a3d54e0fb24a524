"""Reads study.yml, and reports all of its problems at once, each with its line."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from respondiff.config import limits
from respondiff.config.consistency import inconsistencies
from respondiff.config.consistency.faults import Faults
from respondiff.config.document import Document, KeyPath, UnreadableError, YamlProblem
from respondiff.config.encodings import read_text
from respondiff.config.messages import describe
from respondiff.config.spelling import nearest
from respondiff.config.study import StudyConfig
from respondiff.errors import UserError

MOST_PROBLEMS = 50
# How many keys deep an entry lies that nothing else depends on.
ENTRY_DEPTH = {"profile": 3, "models": 2, "imports": 2, "annotators": 2, "outcomes": 2}
DEPENDED_ON = ("survey", "alters", "claims", "treatments")
REFERRED_TO_BY = {"outcomes": ("imports", "treatments"), "profile": ("formats", "treatments")}


def read_config(path: Path) -> StudyConfig:
    if path.stat().st_size > limits.YAML_BYTES:
        raise UserError(
            f"{path} is over the limit of {limits.YAML_BYTES:,} bytes. Split the study."
        )
    try:
        document = Document(read_text(path, None))
    except UnreadableError as error:
        raise refusal(path, [error.problem]) from None
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    values = document.values()
    try:
        config = StudyConfig.model_validate(values)
        faults = [*emptiness(config), *inconsistencies(config)]
    except ValidationError as error:
        faults = list(describe(error))
        faults += faults_elsewhere(values, [where for where, _ in faults])
    for where, message in faults:
        document.report(*document.find(where), message)
    if document.problems:
        raise refusal(path, document.problems)
    return config


def emptiness(config: StudyConfig) -> Faults:
    for key in ("profile", "outcomes"):
        if not getattr(config, key):
            yield (key,), "It is empty. Add at least one."


def faults_elsewhere(values: Any, broken: list[KeyPath]) -> list[tuple[KeyPath, str]]:
    """The inconsistencies that remain once the broken entries are left out."""
    if any(not path or nearest(str(path[0]), DEPENDED_ON) for path in broken):
        return []
    for path in broken:
        *parents, key = path[: ENTRY_DEPTH.get(str(path[0]), 1)]
        section = values
        for parent in parents:
            section = section.get(parent, {})
        section.pop(key, None)
    try:
        config = StudyConfig.model_validate(values)
    except ValidationError:
        return []
    # What refers to a part that was left out would seem broken too.
    hidden = {each for path in broken for each in REFERRED_TO_BY.get(str(path[0]), ())}
    return [fault for fault in inconsistencies(config) if fault[0][0] not in hidden]


def refusal(path: Path, problems: list[YamlProblem]) -> UserError:
    lines = [
        f"{path}, line {each.line}{f', {each.key}' if each.key else ''}: {each.message}"
        for each in sorted(set(problems))
    ]
    if len(lines) > MOST_PROBLEMS:
        lines[MOST_PROBLEMS:] = [f"and {len(lines) - MOST_PROBLEMS:,} more."]
    return UserError("\n".join(lines))
