"""Checks of what derived columns are made from."""

import numpy as np
import pandas as pd

from respondiff.checks.results import Check, Result
from respondiff.config.spelling import counted, listing
from respondiff.survey.sandbox import is_mentioned
from respondiff.survey.sheet import Sheet

NO_LEAK = Check("profile_hides_answers", "error", "The profile tells no answer and no condition.")
NO_SHARED_SOURCE = Check(
    "profile_has_own_sources", "warning", "The profile shares no source column with an outcome."
)
BLANKS_STAY = Check("derived_blanks", "warning", "No derived value stands for a missing answer.")

# With fewer people to each of its values, a column fixes another by chance.
PEOPLE_TO_A_VALUE = 5


def no_leak(home: Sheet, shown: str, sheet: Sheet, hidden: str, role: str) -> list[Result]:
    """The column `shown`, of `home`, is in the profile, and `hidden` must not follow from it."""
    lineage = home.lineage(shown)
    shared = lineage & sheet.lineage(hidden) if home is sheet else set()
    if not shared:
        return []
    is_told = sheet.spelling(hidden) in lineage or fixes(home, shown, sheet, hidden)
    source = f"`{shown}` is in the profile, and like {role} it comes from {listing(sorted(shared))}"
    if is_told:
        return [
            NO_LEAK.failed(sheet.file, shown, f"{source}. A model would be told it. Remove it.")
        ]
    message = f"{source}. Keep it only if it was measured beforehand."
    return [NO_SHARED_SOURCE.failed(sheet.file, shown, message)]


def no_copy(home: Sheet, shown: str, sheet: Sheet, hidden: str, role: str) -> list[Result]:
    if fixes(home, shown, sheet, hidden) and fixes(sheet, hidden, home, shown):
        message = f"`{shown}` is in the profile, and is {role} under another name. Remove it."
        return [NO_LEAK.failed(home.file, shown, message)]
    return []


def fixes(home: Sheet, known: str, sheet: Sheet, other: str) -> bool:
    """Whether each answer in `known` goes with just one value of `other`."""
    first, second = home[known], sheet[other]
    rows = ~first.is_blank[first.index] & ~second.is_blank[second.index]
    values = pd.Series(second.index[rows]).groupby(first.index[rows]).nunique()
    return bool(0 < PEOPLE_TO_A_VALUE * len(values) <= rows.sum() and values.max() == 1)


def blanks_stay(sheet: Sheet, column: str, sql: str, is_unanswered: np.ndarray) -> Result:
    """`if(x = 1, 1, 0)` turns no answer into 0. SQL that speaks of null means to."""
    cells = sheet[column]
    is_meant = any(is_mentioned(word, sql) for word in ("null", "coalesce", "ifnull"))
    rows = np.flatnonzero(is_unanswered & ~cells.is_blank[cells.index] & (not is_meant))
    first = sheet.parents[column][0]
    message = (
        f"`{column}` has a value in {counted(len(rows), 'row')} ({sheet.places(rows)}) where "
        f"{listing(sheet.parents[column])} has no answer. If it should have none, "
        f'write `if("{first}" is null, null, ...)`.'
    )
    return BLANKS_STAY.fails_if(len(rows), sheet.file, column, message, len(rows))
