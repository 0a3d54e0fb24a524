"""A variable of tick boxes, which becomes a nominal one with several choices."""

import numpy as np

from respondiff.checks import patterns, scales
from respondiff.config.profile import Variable
from respondiff.intake.respondents import Respondents
from respondiff.survey.ticks import decode_ticks

NONE_TICKED = "None of those offered"


def read_boxes(respondents: Respondents, key: str, variable: Variable) -> None:
    """A box's code is its place, from 1. Those who were asked and ticked none have code 0."""
    intake, boxes = respondents.intake, []
    for column, wording in variable.checked.items():
        if file := respondents.find(column):
            decoded = decode_ticks(file.sheet[column], wording, variable, file.source.missing)
            intake.checks.append(scales.ticks_readable(file.sheet, column, decoded))
            # Whoever has no row in a joined file left no box empty.
            boxes.append(np.where(file.sheet.rows > 0, decoded.codes_by_row(), np.nan))
    if len(boxes) < len(variable.checked):
        return
    is_ticked, was_asked = np.array(boxes) == 1, ~np.isnan(boxes).all(axis=0)
    intake.checks += patterns.answered(respondents.home(column).file, key, was_asked)
    codes, rows = np.nonzero(np.vstack([was_asked & ~is_ticked.any(axis=0), is_ticked]))
    intake.tables.add(
        "profile_answers",
        respondent_id=intake.id_texts.take(rows),
        variable=key,
        item=None,
        code=codes.astype(float),
        label=np.array([NONE_TICKED, *variable.checked.values()], object)[codes],
    )
