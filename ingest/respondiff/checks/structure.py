"""Checks of a source's columns, ids and links to other sources."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from respondiff.checks.results import Check, Result
from respondiff.checks.suite import Suite
from respondiff.config.spelling import counted, listing, suggest
from respondiff.errors import UserError
from respondiff.survey.cells import matches
from respondiff.survey.sheet import Sheet

READABLE = Check("file_readable", "error", "The file can be read.")
COLUMN_PRESENT = Check("column_present", "error", "The declared column is in the file.")
IDS_PRESENT = Check("ids_present", "error", "Every row has an id.")
IDS_UNIQUE = Check("ids_unique", "error", "No two rows have the same id.")
NO_TOTALS = Check("no_total_rows", "error", "No row is a total or an average.")
FULL_ROWS = Check("rows_complete", "warning", "Every row has as many cells as the header.")
HAS_ROWS = Check("has_rows", "error", "The file has rows, and no more than the limit.")
ANY_MATCH = Check("any_id_matches", "error", "Some of the file's ids are the survey's.")
ROWS_MATCH = Check("rows_match_respondents", "warning", "Every row belongs to a respondent.")
COVERS = Check("covers_respondents", "warning", "Every respondent has a row in this file.")
ONE_HOME = Check("column_in_one_file", "warning", "The column is in only one of the joined files.")

NO_ROWS = "It has a header but no rows. Export it again."


def readable(file: str, error: UserError | None) -> Result:
    return READABLE.fails_if(error, file, None, str(error))


def columns_present(
    suite: Suite, sheet: Sheet, columns: Sequence[str], joined: Sequence[Sheet] = ()
) -> list[Result]:
    """The headers of the `joined` sheets, too, are searched for what a misspelling meant."""
    if not columns:
        return []
    spelled = {name: sheet.spelling(name) if name in sheet else name for name in columns}
    absent = suite.expect_columns([*dict.fromkeys(spelled.values())], sheet.columns)
    header = [name for each in joined or [sheet] for name in each.header if name]
    return [
        COLUMN_PRESENT.failed(
            sheet.file, column, f"There is no column `{column}`. {suggest(column, header)}"
        )
        if spelling in absent
        else COLUMN_PRESENT.passed(sheet.file, column)
        for column, spelling in spelled.items()
    ]


def column_in_several_files(homes: list[Sheet], column: str) -> Result:
    message = f"`{column}` is also in {homes[1].file}. This file's is used: rename it if not."
    return ONE_HOME.failed(homes[0].file, column, message)


def has_rows(suite: Suite, sheet: Sheet, most: int) -> Result:
    too_many = (
        f"It has {len(sheet):,} respondents, over the limit of {most:,}. Keep some with `where`."
    )
    is_met = suite.expect_rows(len(sheet), most)
    return HAS_ROWS.fails_if(not is_met, sheet.file, None, too_many if len(sheet) else NO_ROWS)


def ids_present(suite: Suite, sheet: Sheet, column: str) -> Result:
    rows = suite.expect_filled(sheet.spelling(column), sheet[column].ids())
    message = (
        f"`{column}` is empty in {counted(len(rows), 'row')} ({sheet.places(rows)}). "
        f"Fill it in, or leave such rows out with `where: '\"{column}\" is not null'`."
    )
    return IDS_PRESENT.fails_if(len(rows), sheet.file, column, message, len(rows))


def ids_unique(suite: Suite, sheet: Sheet, parts: dict[str, np.ndarray], mend: str) -> Result:
    """`parts` has the ids in each column of the key. A row that lacks one is ignored."""
    columns = list(parts)
    key = pd.DataFrame({sheet.spelling(name): ids for name, ids in parts.items()})
    rows = suite.expect_unique(key)
    if not len(rows):
        return IDS_UNIQUE.passed(sheet.file, columns[0])
    first = rows[(key.iloc[rows] == key.iloc[rows[0]]).all(axis=1)]
    spelled = dict.fromkeys(
        " / ".join(sheet[name].text(sheet[name].index[row]) for name in columns)
        for row in first[:5]
    )
    cause = " (these count as one id)" if len(spelled) > 1 else ""
    message = (
        f"{counted(len(rows), 'row')} share their {listing(columns)} with another, such as "
        f"{listing(spelled)}{cause} in {sheet.places(first)}. {mend}"
    )
    return IDS_UNIQUE.failed(sheet.file, columns[0], message, len(rows))


def no_totals(sheet: Sheet, column: str) -> Result:
    cells = sheet[column]
    is_total = matches(cells.texts, r"(?i)^(grand )?(totals?|sum|mean|average):?$")[cells.index]
    problem = "it looks like a total and not a respondent. Delete it, or leave it out with `where`."
    return no_rows(NO_TOTALS, sheet, column, is_total, problem)


def no_rows(check: Check, sheet: Sheet, column: str, is_odd: np.ndarray, problem: str) -> Result:
    rows = np.flatnonzero(is_odd)
    message = f"{counted(len(rows), 'row')} ({sheet.places(rows)}): {problem}"
    return check.fails_if(len(rows), sheet.file, column, message, len(rows))


def rows_complete(sheet: Sheet) -> Result:
    short = len(sheet.short_rows)
    message = (
        f"Fewer cells than the header in {counted(short, 'row')}, such as "
        f"{listing(map(str, sheet.short_rows[:3]))}. The rest count as empty. Was the file cut?"
    )
    return FULL_ROWS.fails_if(short, sheet.file, None, message, short)


def any_row_matches(
    sheet: Sheet, column: str, respondent: np.ndarray, ids: np.ndarray, may_be_empty: bool
) -> Result:
    """`respondent` is each row's position in the survey's `ids`, or -1."""
    if not len(sheet):
        return ANY_MATCH.fails_if(not may_be_empty, sheet.file, column, NO_ROWS)
    if (respondent >= 0).any():
        return ANY_MATCH.passed(sheet.file, column)
    own = sheet[column].ids()
    message = (
        f"No id in `{column}` is one of the survey's. Is `id` the right column? Its ids are "
        f"like {listing(map(str, own[:2]))} and the survey's like {listing(map(str, ids[:2]))}."
    )
    return ANY_MATCH.failed(sheet.file, column, message, len(sheet))


def rows_match(sheet: Sheet, column: str, respondent: np.ndarray) -> Result:
    cells = sheet[column]
    rows = np.flatnonzero((respondent < 0) & ~cells.is_blank[cells.index])
    if not len(rows) or (respondent < 0).all():
        return ROWS_MATCH.passed(sheet.file, column)
    message = (
        f"{counted(len(rows), 'row')} with an id that no respondent has are left out, such as "
        f"`{cells.ids()[rows[0]]}` ({sheet.places(rows)}). "
        f"If they are respondents, mend `{column}`."
    )
    return ROWS_MATCH.failed(sheet.file, column, message, len(rows))


def covers(sheet: Sheet, column: str, respondent: np.ndarray, ids: np.ndarray) -> Result:
    absent = ids[np.bincount(respondent[respondent >= 0], minlength=len(ids)) == 0]
    message = (
        f"It has no row for {counted(len(absent), 'respondent')}, such as "
        f"{listing(map(str, absent[:3]))}. What it holds counts as missing for them."
    )
    return COVERS.fails_if(0 < len(absent) < len(ids), sheet.file, column, message, len(absent))
