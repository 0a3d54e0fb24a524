"""A variable of tick boxes, which becomes a nominal one with several choices."""

import numpy as np

from respondiff.checks import patterns, scales
from respondiff.config.profile import Variable
from respondiff.intake.respondents import Respondents
from respondiff.survey.ticks import decode_ticks

NONE_TICKED = "None of those offered"


def read_boxes(respondents: Respondents, key: str, variable: Variable) -> None:
    """A box's code is its place, from 1. Those who were asked and ticked none have code 0."""
    intake, boxes, blanks = respondents.intake, [], []
    for column, wording in variable.checked.items():
        if not (found := respondents.find(column)):
            return
        file = found
        cells = file.sheet[column]
        decoded = decode_ticks(cells, wording, variable, file.source.missing)
        intake.checks.append(scales.ticks_readable(file.sheet, column, decoded))
        boxes.append(decoded.codes_by_row())
        blanks.append(cells.is_blank[cells.index])
    is_ticked, is_unknown = np.equal(boxes, 1), np.isnan(boxes)
    was_asked = ~is_unknown.all(axis=0)
    if variable.blank is not None:
        # A missing code that stands beside a tick, as Qualtrics' -99 does, is an empty box too.
        is_box_code = (is_unknown & ~np.array(blanks) & is_ticked.any(axis=0)).any()
        was_asked |= (np.all(blanks, axis=0) | is_box_code) & (file.sheet.rows > 0)
    else:
        empty, has_unticked = int((~was_asked).sum()), bool(np.equal(boxes, 0).any())
        intake.checks.append(scales.boxes_not_only_ticks(file.sheet.file, key, empty, has_unticked))
    intake.checks += patterns.answered(file.sheet.file, key, was_asked)
    codes, rows = np.nonzero(np.vstack([was_asked & ~is_ticked.any(axis=0), is_ticked]))
    intake.tables.add(
        "profile_answers",
        respondent_id=intake.id_texts.take(rows),
        variable=key,
        item=None,
        code=codes.astype(float),
        label=np.array([NONE_TICKED, *variable.checked.values()], object)[codes],
    )
