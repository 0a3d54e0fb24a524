"""Reads and checks all of a study's files."""

from operator import itemgetter
from pathlib import PurePath
from typing import Any

import pyarrow as pa

from respondiff.checks.failures import describe_failures
from respondiff.checks.suite import validate
from respondiff.errors import UserError
from respondiff.survey.alters import read_lists, read_slots
from respondiff.survey.answers import read_outcomes, read_profiles
from respondiff.survey.imports import read_import
from respondiff.survey.intake import Intake
from respondiff.survey.respondents import read_respondents
from respondiff.survey.tables import COLUMNS
from respondiff.workspace import Study


def read_survey(study: Study) -> dict[str, pa.Table]:
    """The study's tables. If any check fails, a UserError with every problem instead."""
    config, intake = study.config, Intake(study.folder)
    if respondents := read_respondents(intake, config):
        read_profiles(respondents, config)
        read_outcomes(respondents, config)
        if config.alters and config.alters.list:
            read_lists(intake, config, config.alters, config.alters.list)
        elif config.alters:
            read_slots(respondents, config, config.alters)
    for arm, source in config.imports.items():
        read_import(intake, config, arm, source)

    results = validate(intake.checks)
    if any(each["severity"] == "error" and not each["is_passed"] for each in results):
        failures = describe_failures(_distinct(results))
        raise UserError("\n".join([f"{study.name} fails its checks.", *failures]))
    # They reach the report, which should not show the user's folders.
    results = _distinct([each | {"file": PurePath(each["file"]).name} for each in results])
    columns = {name: [each[name] for each in results] for name in COLUMNS["check_results"]}
    intake.tables.add("check_results", **columns)
    return intake.tables.finish()


def _distinct(results: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A file that several sources read is checked once for each."""
    key = itemgetter("file", "check_name", "column_name", "message")
    return list({key(each): each for each in results}.values())
