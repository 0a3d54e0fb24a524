"""Checks that a treatment's conditions can be compared."""

import numpy as np

from respondiff.checks.results import Check, Result
from respondiff.config.spelling import counted, fold, listing
from respondiff.config.treatments import Treatment
from respondiff.survey.sheet import Sheet

COMPARABLE = Check("has_two_conditions", "error", "The control and another condition have people.")
LARGE_ENOUGH = Check("conditions_large_enough", "warning", "Every condition has 10 people or more.")
ASSIGNED = Check("answers_have_a_condition", "warning", "Everyone who answered is in a condition.")
TEXTS_DIFFER = Check("conditions_differ", "warning", "Every condition has a text of its own.")

FEWEST = 10


def group_sizes(sheet: Sheet, treatment: Treatment, conditions: np.ndarray) -> list[Result]:
    labels, column = treatment.scale.values, treatment.column
    sizes = {code: int((conditions == code).sum()) for code in labels}
    control = sizes[treatment.control_code or 0]
    listed = listing(f"{labels[code]}: {size:,}" for code, size in sizes.items())
    is_empty = control in (0, sum(sizes.values()))
    nobody = f"`{column}` leaves nothing to compare: {listed}. Check its `values` and `control`."
    few = f"`{column}` has under {FEWEST} people in a condition, too few for an effect: {listed}."
    return [
        COMPARABLE.fails_if(is_empty, sheet.file, column, nobody),
        LARGE_ENOUGH.fails_if(
            not is_empty and min(sizes.values()) < FEWEST, sheet.file, column, few
        ),
    ]


def texts_differ(key: str, treatment: Treatment) -> Result:
    message = f"Two conditions of `{key}` have the same `text`, so no model can tell them apart."
    is_repeated = len(set(map(fold, treatment.text.values()))) < len(treatment.text)
    return TEXTS_DIFFER.fails_if(is_repeated, "study.yml", key, message)


def assigned(sheet: Sheet, column: str, treatment: str, rows: np.ndarray) -> Result:
    """`rows` answered the column without being in a condition."""
    message = (
        f"{counted(len(rows), 'respondent')} answered `{column}` but are in no condition of "
        f"`{treatment}` ({sheet.places(rows)}). Those answers are left out."
    )
    return ASSIGNED.fails_if(len(rows), sheet.file, column, message, len(rows))
