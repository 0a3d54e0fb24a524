"""Each respondent's conditions."""

import numpy as np

from respondiff.checks import treatments
from respondiff.config.study import StudyConfig
from respondiff.intake.respondents import Respondents


def read_conditions(respondents: Respondents, config: StudyConfig) -> dict[str, np.ndarray]:
    """For each treatment that was run, whether each respondent is in one of its conditions."""
    intake, is_assigned = respondents.intake, {}
    for key, treatment in config.treatments.items():
        intake.checks.append(treatments.texts_differ(key, treatment))
        if treatment.column and (decoded := respondents.decode(treatment.column, treatment.scale)):
            conditions = decoded.codes_by_row()
            is_assigned[key] = ~np.isnan(conditions)
            rows = np.flatnonzero(is_assigned[key])
            intake.tables.add(
                "assignments",
                respondent_id=intake.id_texts.take(rows),
                treatment=key,
                condition=conditions[rows],
            )
            sheet = respondents.home(treatment.column)
            intake.checks += treatments.group_sizes(sheet, treatment, conditions)
    return is_assigned
