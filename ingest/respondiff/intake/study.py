"""Reads and checks all of a study's files."""

from pathlib import Path, PurePath

import pyarrow as pa

from respondiff.checks.results import FailedChecksError, Result, failures_among
from respondiff.checks.suite import save_suites
from respondiff.intake.alters import read_lists, read_slots
from respondiff.intake.answers import read_outcomes, read_profiles
from respondiff.intake.imports import read_import
from respondiff.intake.lineage import check_blanks, check_leaks
from respondiff.intake.respondents import read_respondents
from respondiff.intake.sampling import read_sampling
from respondiff.intake.state import Intake
from respondiff.intake.treatments import read_conditions
from respondiff.workspace import Study


def read_survey(study: Study, suites_dir: Path | None = None) -> dict[str, pa.Table]:
    """The study's tables. If any check fails, an error with every problem instead."""
    config, intake = study.config, Intake(study.folder)
    if respondents := read_respondents(intake, config):
        is_sampled = read_sampling(respondents, config.survey)
        read_profiles(respondents, config)
        if is_sampled is not None:
            is_assigned = read_conditions(respondents, config, is_sampled)
            read_outcomes(respondents.among(is_sampled), config, is_assigned)
        check_blanks(respondents)
        check_leaks(respondents, config)
        if config.alters and config.alters.list:
            read_lists(intake, config, config.alters, config.alters.list)
        elif config.alters:
            read_slots(respondents, config, config.alters)
    for arm, source in config.imports.items():
        read_import(intake, config, arm, source)

    if suites_dir:
        save_suites(intake.suites, suites_dir)
    # A file that several sources read is checked once for each.
    failures = failures_among(dict.fromkeys(intake.checks))
    if any(each.severity == "error" for each in failures):
        raise FailedChecksError(study.name, failures)
    # They reach the report, which should not show the user's folders.
    results = dict.fromkeys(each._replace(file=PurePath(each.file).name) for each in intake.checks)
    columns = {name: [getattr(each, name) for each in results] for name in Result._fields}
    intake.tables.add("check_results", **columns)
    return intake.tables.finish()
