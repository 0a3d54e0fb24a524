"""Follows the survey's derived columns back to their sources, for the checks that need them."""

import numpy as np

from respondiff.checks import lineage
from respondiff.config.consistency.leaks import profile_columns
from respondiff.config.study import StudyConfig
from respondiff.intake.respondents import Respondents
from respondiff.survey.expressions import is_missing


def check_blanks(respondents: Respondents) -> None:
    checks = respondents.intake.checks
    for file in respondents.files:
        sheet = file.sheet
        for column, parents in sheet.parents.items():
            if parents:
                blanks = [is_missing(sheet[p], file.source)[sheet[p].index] for p in parents]
                is_unanswered = np.all(blanks, axis=0) & (sheet.rows > 0)
                sql = file.source.derive[column]
                checks.append(lineage.blanks_stay(sheet, column, sql, is_unanswered))


def check_leaks(respondents: Respondents, config: StudyConfig) -> None:
    checks = respondents.intake.checks
    outcomes = {name: f"the outcome `{key}`" for name, key in config.outcome_columns.items()}
    treatments = {
        each.column: f"the treatment `{key}`"
        for key, each in config.treatments.items()
        if each.column
    }
    profile = {
        name: file for _, name in profile_columns(config) if (file := respondents.find(name))
    }
    for hidden, role in (outcomes | treatments).items():
        if file := respondents.find(hidden):
            for shown, home in profile.items():
                columns = home.sheet, shown, file.sheet, hidden, role
                is_treatment = hidden in treatments
                checks += lineage.no_leak(*columns) or lineage.no_copy(
                    *columns, is_treatment=is_treatment
                )
    for shown, home in profile.items():
        checks += lineage.no_id(home.sheet, shown, home.source.id)
