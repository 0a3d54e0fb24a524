"""Each respondent's conditions."""

import numpy as np

from respondiff.checks import treatments
from respondiff.config.study import StudyConfig
from respondiff.intake.respondents import Respondents


def read_conditions(
    respondents: Respondents, config: StudyConfig, is_sampled: np.ndarray
) -> dict[str, np.ndarray]:
    """For each treatment that was run, whether each of the sampled is in one of its conditions."""
    intake, is_assigned = respondents.intake, {}
    for key, treatment in config.treatments.items():
        intake.checks.append(treatments.texts_differ(key, treatment))
        if treatment.column and (decoded := respondents.decode(treatment.column, treatment.scale)):
            conditions = decoded.codes_by_row()
            is_assigned[key] = ~np.isnan(conditions[is_sampled])
            rows = np.flatnonzero(~np.isnan(conditions))
            intake.tables.add(
                "assignments",
                respondent_id=respondents.ids.take(rows),
                treatment=key,
                condition=conditions[rows],
            )
            sheet = respondents.home(treatment.column)
            intake.checks += treatments.group_sizes(sheet, treatment, conditions[is_sampled])
    return is_assigned
