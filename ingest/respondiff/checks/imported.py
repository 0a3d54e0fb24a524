"""Checks that imported answers will count."""

from collections import Counter

import numpy as np

from respondiff.checks.results import Check, Result
from respondiff.checks.scales import MOST_VALUES
from respondiff.checks.suite import Suite
from respondiff.config.profile import Outcome
from respondiff.config.sources import Import
from respondiff.config.spelling import code_text, counted, listing
from respondiff.reading.answers import read_answer
from respondiff.reading.scale import AnswerScale
from respondiff.survey.decoding import UNREADABLE, Decoded
from respondiff.survey.sheet import Sheet

ANY_QUESTION = Check("import_has_answers", "error", "The import answers some question.")
NOT_HUMANS = Check("import_is_not_the_survey", "error", "The import is not the human answers.")
ALL_QUESTIONS = Check("import_covers_questions", "warning", "The import answers every question.")
ON_SCALE = Check("imported_codes_on_scale", "warning", "Every imported number is on its scale.")
READABLE = Check("imported_answers_readable", "warning", "Every imported text gives an answer.")
PROBABILITIES = Check("probabilities_in_range", "error", "Every probability is from 0 to 1.")
SUM_TO_ONE = Check("probabilities_sum_to_one", "warning", "Each answer's probabilities sum to 1.")


def not_the_humans(sheet: Sheet, names: list[str], has_others: bool) -> Result:
    message = (
        f"The import reads the survey's own rows, where {listing(names)} holds the human answers. "
        "Map the simulated columns in `columns`, or keep other rows with `where`."
    )
    return NOT_HUMANS.fails_if(not has_others, sheet.file, None, message, len(sheet))


def coverage(sheet: Sheet, source: Import, names: list[str], found: set[str]) -> list[Result]:
    if not len(sheet):
        return []
    absent = [name for name in names if name not in found]
    present = sheet[source.long.column].texts.to_pylist() if source.long else []
    mend = "Where its names differ from the survey's, map them in `columns`."
    nothing = (
        f"It answers none of the outcomes' columns. It has {listing(present or sheet.header)}. "
        f"{mend} A table with one row per answer needs `long`."
    )
    some = f"It has no answers for {listing(absent)}. {mend}"
    return [
        ANY_QUESTION.fails_if(not found, sheet.file, None, nothing),
        ALL_QUESTIONS.fails_if(found and absent, sheet.file, None, some),
    ]


def on_scale(
    suite: Suite, sheet: Sheet, source: Import, name: str, decoded: Decoded, outcome: Outcome
) -> Result:
    """Only the numbers: a text is read as any reply is."""
    is_code = decoded.code != UNREADABLE
    codes, counts = decoded.code[is_code], decoded.cells.counts[decoded.cell][is_code]
    column = sheet.spelling(source.long.value if source.long else name)
    only_where = (sheet.spelling(source.long.column), name) if source.long else None
    failed = suite.expect_on_scale(column, codes, outcome, "warning", only_where)
    rows = counts[failed].sum()
    low, high = outcome.range or (0, 0)
    is_between = ((low < codes[failed]) & (codes[failed] < high)).any()
    mend = "Set `decimals: true`?" if is_between else "Add it to `missing`?"
    message = (
        f"{listing(map(code_text, codes[failed]), 4)} in {counted(rows, 'row')} of `{name}` is "
        f"off the scale and counts as invalid. {mend}"
    )
    return ON_SCALE.fails_if(len(failed), sheet.file, name, message, rows)


def are_probabilities(suite: Suite, sheet: Sheet, column: str, numbers: np.ndarray) -> Result:
    rows, cells = suite.expect_between(sheet.spelling(column), numbers, 0, 1), sheet[column]
    examples = listing(dict.fromkeys(cells.text(each) for each in cells.index[rows[:3]]))
    message = (
        f"{examples} in {counted(len(rows), 'row')} of `{column}` ({sheet.places(rows)}) is no "
        "probability from 0 to 1. In `derive`, divide percentages by 100, or take `exp` of logs."
    )
    return PROBABILITIES.fails_if(len(rows), sheet.file, column, message, len(rows))


def sum_to_one(sheet: Sheet, columns: list[str], rows: np.ndarray) -> Result:
    message = (
        f"{listing(columns)} sum to far from 1 in {counted(len(rows), 'row')} "
        f"({sheet.places(rows)}), which count as invalid."
    )
    return SUM_TO_ONE.fails_if(len(rows), sheet.file, columns[0], message, len(rows))


def unreadable_texts(name: str, decoded: Decoded, scale: AnswerScale) -> dict[tuple[str, str], int]:
    """The number of rows, by question and text, in which the reader finds no answer."""
    cells = decoded.cells
    return {
        (name, cells.text(cell)): int(cells.counts[cell])
        for cell in decoded.cell[decoded.code == UNREADABLE]
        if cells.counts[cell] and read_answer(cells.text(cell), scale)[1] is None
    }


def readable(sheet: Sheet, arm: str, unreadable: Counter[tuple[str, str]], total: int) -> Result:
    examples = [
        f"{text[:60]!r} in {counted(rows, 'row')} of `{name}`"
        for (name, text), rows in unreadable.most_common(MOST_VALUES)
    ]
    message = (
        f"{unreadable.total():,} of {counted(total, 'answer')} of `{arm}` are unreadable, "
        f"and count as invalid or refused: {'; '.join(examples)}. "
        "Add a label to `values`, or a text to `missing`?"
    )
    return READABLE.fails_if(unreadable.total(), sheet.file, None, message, unreadable.total())
