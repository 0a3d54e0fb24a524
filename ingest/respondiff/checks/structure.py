"""Checks of a source's columns, ids and links to other sources."""

from typing import Any

import numpy as np
import pandas as pd

from respondiff.checks.suite import ABSENT, PRESENT, UNIQUE, Check, Kind, between, none_of
from respondiff.config.spelling import counted, listing, suggest
from respondiff.errors import UserError
from respondiff.survey.cells import matches
from respondiff.survey.sheet import Sheet

READABLE = Kind("file_readable", "error", "The file can be read.")
COLUMN_PRESENT = Kind("column_present", "error", "The declared column is in the file.")
IDS_PRESENT = Kind("ids_present", "error", "Every row has an id.")
IDS_UNIQUE = Kind("ids_unique", "error", "No two rows have the same id.")
NO_TOTALS = Kind("no_total_rows", "error", "No row is a total or an average.")
FULL_ROWS = Kind("rows_complete", "warning", "Every row has as many cells as the header.")
HAS_ROWS = Kind("has_rows", "error", "The file has rows, and no more than the limit.")
ANY_MATCH = Kind("any_id_matches", "error", "Some of the file's ids are the survey's.")
ROWS_MATCH = Kind("rows_match_respondents", "warning", "Every row belongs to a respondent.")
COVERS = Kind("covers_respondents", "warning", "Every respondent has a row in this file.")
ONE_HOME = Kind("column_in_one_file", "warning", "The column is in only one of the joined files.")


def readable(file: str, error: UserError | None) -> Check:
    return Check(READABLE, file, None, ABSENT, [error and str(error)], lambda _: str(error), [0])


def column_present(sheets: list[Sheet], column: str, kind: Kind = COLUMN_PRESENT) -> Check:
    home = next((sheet for sheet in sheets if column in sheet), None)
    header = [name for sheet in sheets for name in sheet.header if name]
    return Check(
        kind,
        (sheets[0] if home is None else home).file,
        column,
        PRESENT,
        [None if home is None else home.file],
        lambda _: f"There is no column `{column}`. {suggest(column, header)}",
        [0],
    )


def column_in_one_file(homes: list[Sheet], column: str) -> Check:
    return Check(
        ONE_HOME,
        homes[0].file,
        column,
        between(0, 1),
        [len(homes)],
        lambda _: f"`{column}` is also in {homes[1].file}. This file's is used: rename it if not.",
        [0],
    )


def has_rows(sheet: Sheet, most: int) -> Check:
    problem = (
        f"It has {len(sheet):,} respondents, over the limit of {most:,}. Keep some with `where`."
        if len(sheet)
        else "It has a header but no rows. Export it again."
    )
    return Check(HAS_ROWS, sheet.file, None, between(1, most), [len(sheet)], lambda _: problem, [0])


def ids_present(sheet: Sheet, column: str) -> Check:
    def explain(rows: np.ndarray) -> str:
        return (
            f"`{column}` is empty in {counted(len(rows), 'row')} ({sheet.places(rows)}). "
            f"Fill it in, or leave such rows out with `where: '\"{column}\" is not null'`."
        )

    return Check(IDS_PRESENT, sheet.file, column, PRESENT, sheet[column].ids(), explain)


def no_totals(sheet: Sheet, column: str) -> Check:
    cells = sheet[column]
    is_total = matches(cells.texts, r"(?i)^(grand )?(totals?|sum|mean|average):?$")[cells.index]
    problem = "it looks like a total and not a respondent. Delete it, or leave it out with `where`."
    return no_rows(NO_TOTALS, sheet, column, is_total, problem)


def no_rows(kind: Kind, sheet: Sheet, column: str, is_odd: np.ndarray, problem: str) -> Check:
    rows = np.flatnonzero(is_odd)
    message = f"{counted(len(rows), 'row')} ({sheet.places(rows)}): {problem}"
    return none_of(kind, sheet.file, column, len(rows), message)


def rows_complete(sheet: Sheet) -> Check:
    message = (
        f"Fewer cells than the header in {counted(len(sheet.short_rows), 'row')}, such as "
        f"{listing(map(str, sheet.short_rows[:3]))}. The rest count as empty. Was the file cut?"
    )
    return none_of(FULL_ROWS, sheet.file, None, len(sheet.short_rows), message)


def ids_unique(sheet: Sheet, columns: list[str], keys: np.ndarray, mend: str) -> Check:
    """`keys` has a number for each row, equal where `columns` are, and NaN for rows to ignore."""

    def explain(rows: np.ndarray) -> str:
        first = rows[keys[rows] == keys[rows[0]]]
        spelled = dict.fromkeys(
            " / ".join(sheet[name].text(sheet[name].index[row]) for name in columns)
            for row in first[:5]
        )
        cause = " (these count as one id)" if len(spelled) > 1 else ""
        return (
            f"{counted(len(rows), 'row')} share their {listing(columns)} with another, such as "
            f"{listing(spelled)}{cause} in {sheet.places(first)}. {mend}"
        )

    return Check(IDS_UNIQUE, sheet.file, columns[0], UNIQUE, keys, explain)


def row_keys(*parts: np.ndarray) -> np.ndarray:
    """A number for each distinct combination, or NaN where a part is absent."""
    groups = pd.DataFrame(dict(enumerate(parts))).groupby(list(range(len(parts))), sort=False)
    return groups.ngroup().to_numpy(float)


def rows_match(
    sheet: Sheet, column: str, respondent: np.ndarray, ids: np.ndarray, may_be_empty: bool
) -> list[Check]:
    """`respondent` is each row's position in the survey's `ids`, or -1."""
    own = sheet[column].ids()

    def explain_none(_: np.ndarray) -> str:
        return (
            f"No id in `{column}` is one of the survey's. Is `id` the right column? Its ids are "
            f"like {listing(map(str, own[:2]))} and the survey's like {listing(map(str, ids[:2]))}."
            if len(own)
            else "It has a header but no rows. Export it again."
        )

    def explain_strangers(rows: np.ndarray) -> str:
        return (
            f"{counted(len(rows), 'row')} with an id that no respondent has are left out, such as "
            f"`{own[rows[0]]}` ({sheet.places(rows)}). If they are respondents, mend `{column}`."
        )

    matched = respondent >= 0
    some = [] if may_be_empty and not len(own) else [matched.sum()]
    found: Any = np.where(matched | pd.isna(own), respondent, np.nan) if matched.any() else []
    return [
        Check(ANY_MATCH, sheet.file, column, between(1, None), some, explain_none, [len(own)]),
        Check(ROWS_MATCH, sheet.file, column, PRESENT, found, explain_strangers),
    ]


def covers(sheet: Sheet, column: str, respondent: np.ndarray, ids: np.ndarray) -> Check:
    rows = np.bincount(respondent[respondent >= 0], minlength=len(ids))

    def explain(absent: np.ndarray) -> str:
        return (
            f"It has no row for {counted(len(absent), 'respondent')}, such as "
            f"{listing(map(str, ids[absent[:3]]))}. What it holds counts as missing for them."
        )

    return Check(COVERS, sheet.file, column, between(1, None), rows if rows.any() else [], explain)
