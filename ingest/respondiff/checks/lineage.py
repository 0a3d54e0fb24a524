"""Checks of what derived columns are made from."""

import numpy as np

from respondiff.checks.results import Check, Result
from respondiff.config.spelling import counted, listing
from respondiff.survey.cells import Cells
from respondiff.survey.sandbox import is_mentioned
from respondiff.survey.sheet import Sheet

NO_LEAK = Check("profile_hides_answers", "error", "The profile tells no answer and no condition.")
NO_SHARED_SOURCE = Check(
    "profile_has_own_sources", "warning", "The profile shares no source column with an outcome."
)
NO_COPY = Check(
    "profile_has_no_copy", "warning", "No column of the profile follows from an answer."
)
BLANKS_STAY = Check("derived_blanks", "warning", "No derived value stands for a missing answer.")

# With fewer people to each of its values, a column fixes another by chance.
PEOPLE_TO_A_VALUE = 5
# Likewise where fewer differ from the rest.
FEWEST_ALIKE = 10
FIRST_ROWS = 100


def no_leak(home: Sheet, shown: str, sheet: Sheet, hidden: str, role: str) -> list[Result]:
    """The column `shown`, of `home`, is in the profile, and `hidden` must not follow from it."""
    lineage = home.lineage(shown)
    shared = lineage & sheet.lineage(hidden) if home is sheet else set()
    if not shared:
        return []
    is_told = sheet.spelling(hidden) in lineage or fixes(home[shown], sheet[hidden])
    source = f"`{shown}` is in the profile, and like {role} it comes from {listing(sorted(shared))}"
    if is_told:
        return [
            NO_LEAK.failed(sheet.file, shown, f"{source}. A model would be told it. Remove it.")
        ]
    message = f"{source}. Keep it only if it was measured beforehand."
    return [NO_SHARED_SOURCE.failed(sheet.file, shown, message)]


def no_copy(
    home: Sheet, shown: str, sheet: Sheet, hidden: str, role: str, *, is_treatment: bool
) -> list[Result]:
    """Only the data suggest this. An outcome's copy may be meant, as a control on a simulator."""
    first, second = home[shown], sheet[hidden]
    if not fixes(second, first):
        return []
    counts = np.bincount(paired(first, second, None)[0])
    if counts.sum() - counts.max() < FEWEST_ALIKE:
        return []
    check = NO_LEAK if is_treatment and fixes(first, second) else NO_COPY
    message = f"`{shown}` is in the profile, and is a copy or a recoding of {role}. Remove it."
    return [check.failed(home.file, shown, message)]


def no_id(sheet: Sheet, shown: str, id_column: str) -> list[Result]:
    is_id = sheet.lineage(shown) - sheet.parents.keys() == {sheet.spelling(id_column)}
    message = f"`{shown}` is made from the respondent's id, which no prompt may hold. Remove it."
    is_unique = is_id and len(sheet[shown].texts) == len(sheet) > 1
    return [NO_LEAK.failed(sheet.file, shown, message)] if is_unique else []


def fixes(known: Cells, other: Cells) -> bool:
    """Whether each answer in `known` goes with just one in `other`."""
    for rows in (FIRST_ROWS, None):  # The first rows settle it for most pairs of columns.
        first, second = paired(known, other, rows)
        values = len(np.unique(first))
        if len(np.unique(first * len(other.texts) + second)) > values:
            return False
    return 0 < PEOPLE_TO_A_VALUE * values <= len(first)


def paired(first: Cells, second: Cells, rows: int | None) -> tuple[np.ndarray, np.ndarray]:
    """Which text each has, in those of that many rows where both have one."""
    one, other = first.index[:rows].astype(int), second.index[:rows]
    are_filled = ~first.is_blank[one] & ~second.is_blank[other]
    return one[are_filled], other[are_filled]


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
