"""Checks that a column's cells are on their scale."""

import re

import numpy as np

from respondiff.checks.results import Check, Result
from respondiff.checks.suite import Suite
from respondiff.config import limits
from respondiff.config.profile import Outcome
from respondiff.config.scale import Scale
from respondiff.config.spelling import code_text, counted, fold, listing, nearest
from respondiff.survey.cells import DOUBTFUL_NUMBER
from respondiff.survey.decoding import CODE_LIST, UNREADABLE, Decoded
from respondiff.survey.non_answers import is_non_answer, stand_in_codes
from respondiff.survey.sheet import Sheet

ON_SCALE = Check("codes_on_scale", "error", "Every answer is on its scale.")
FEW_LEVELS = Check("not_free_text", "error", "The answers are categories and not free text.")
NO_STAND_INS = Check("no_stand_in_codes", "warning", "No code looks like one for a missing answer.")
NOT_ONLY_TICKS = Check("not_only_ticks", "warning", "The column holds more than ticked boxes.")
ONE_CHOICE = Check("one_choice_per_cell", "warning", "No category looks like several choices.")
TICKS = Check("ticks_readable", "error", "Every box is either ticked or not.")

MOST_VALUES = 4


def on_scale(suite: Suite, sheet: Sheet, column: str, decoded: Decoded, scale: Scale) -> Result:
    if scale.limits:
        failed = suite.expect_on_scale(sheet.spelling(column), decoded.code, scale, "error")
    else:  # With no declared codes, a cell need only be readable.
        failed = np.flatnonzero(decoded.code == UNREADABLE)
    if not len(failed):
        return ON_SCALE.passed(sheet.file, column)
    cells = decoded.cells
    distinct, first = np.unique(decoded.cell[failed], return_index=True)
    lines = []
    for n in np.argsort(-cells.counts[distinct], kind="stable")[:MOST_VALUES]:
        rows = np.flatnonzero(cells.index == distinct[n])
        text, code = cells.text(distinct[n]), decoded.code[failed[first[n]]]
        shown = text if code != UNREADABLE and len(text) < 20 else repr(text[:60])
        lines.append(
            f"{shown} in {counted(len(rows), 'row')} of `{column}` ({sheet.places(rows)}): "
            f"{mend(text, code, scale)}"
        )
    if len(distinct) > MOST_VALUES:
        lines.append(f"and {counted(len(distinct) - MOST_VALUES, 'other value')}.")
    return ON_SCALE.failed(sheet.file, column, "\n".join(lines), cells.counts[distinct].sum())


def mend(text: str, code: float, scale: Scale) -> str:
    if re.fullmatch(DOUBTFUL_NUMBER, text) and code == UNREADABLE:
        return 'is this a fraction or a thousand? Set `decimal: ","` or `decimal: "."` on the file.'
    if CODE_LIST.fullmatch(text) and scale.nominal and not scale.takes_several:
        return "an outcome takes one choice. Make each option a yes/no outcome with `derive`."
    if CODE_LIST.fullmatch(text) and not scale.nominal and (code == UNREADABLE or scale.values):
        return 'several choices need `nominal: true`; a decimal comma needs `decimal: ","`.'
    if code == UNREADABLE:
        if is_non_answer(text):
            return "add it to `missing`?"
        if fold(text) in map(fold, scale.values.values()):
            return "several codes have this label. Give each its own in `values`."
        if match := nearest(text[:300], scale.values.values()):
            return f"it is no label in `values`. Did you mean `{match}`? Or add it to `missing`."
        if scale.limits:
            return "it is no number, and no label in `values`. Add it there, or to `missing`."
        return "it is no number. Add it to `missing`, code it in `values` or set `nominal: true`."
    if isinstance(scale, Outcome) and scale.range and scale.range[0] < code < scale.range[1]:
        return "it is no whole number. Set `decimals: true`?"
    legal = (
        f"`range` is {code_text(scale.range[0])} to {code_text(scale.range[1])}"
        if scale.range
        else f"the codes in `values` are {listing(map(code_text, scale.values))}"
    )
    return f"add it to `missing`? Or widen the scale: {legal}."


def ticks_readable(sheet: Sheet, column: str, decoded: Decoded) -> Result:
    cells, unreadable = decoded.cells, decoded.cell[decoded.code == UNREADABLE]
    rows = np.flatnonzero(np.isin(cells.index, unreadable))
    message = (
        f"{listing(map(cells.text, unreadable), MOST_VALUES)} in {counted(len(rows), 'row')} of "
        f"`{column}` ({sheet.places(rows)}): is it a tick? Say so with `values`: label "
        "numbers Yes or No, as in {1: Yes, 2: No}, or give words the codes 1 and 0, as in "
        "{1: Ja, 0: Nein}. If it means not asked, add it to `missing`."
    )
    return TICKS.fails_if(len(rows), sheet.file, column, message, len(rows))


def boxes_not_only_ticks(file: str, name: str, empty_rows: int, has_unticked: bool) -> Result:
    message = (
        f"{counted(empty_rows, 'respondent')} ticked no box of `{name}`, and count as not asked. "
        "If they were asked, add `blank: 0`."
    )
    return NOT_ONLY_TICKS.fails_if(empty_rows and not has_unticked, file, name, message, empty_rows)


def not_free_text(sheet: Sheet, column: str, decoded: Decoded, scale: Scale) -> Result:
    """Free text identifies people, and would become an indicator per respondent."""
    texts = set(decoded.label[np.isnan(decoded.code)])
    levels = len(texts) + len(np.unique(decoded.code[np.isfinite(decoded.code)]))
    answers = len(decoded.answers[0])
    most = limits.LEVELS if answers < 20 or not texts else min(limits.LEVELS, answers // 2)
    longest = max(map(len, texts), default=0)
    is_free = (levels > most and not scale.values) or longest > limits.LEVEL_CHARACTERS
    message = (
        f"`{column}` looks like free text or names: {levels:,} different answers in "
        f"{answers:,} (the limit is {most}), the longest of {longest:,} characters "
        f"(the limit is {limits.LEVEL_CHARACTERS}). "
        "Leave it out of study.yml, or list its categories in `values`."
    )
    return FEW_LEVELS.fails_if(is_free, sheet.file, column, message, answers)


def one_choice(sheet: Sheet, column: str, decoded: Decoded) -> Result:
    texts = set(decoded.label[np.isnan(decoded.code)])
    several = (t for t in texts if re.search(r",\S", t) and texts & set(t.split(",")))
    example = min(several, default=None)
    message = (
        f"{example!r} in `{column}` counts as one category. If it is several choices, "
        "list the choices in `values`."
    )
    return ONE_CHOICE.fails_if(example, sheet.file, column, message, 1)


def not_only_ticks(sheet: Sheet, column: str, decoded: Decoded) -> Result:
    """With its empty cells missing, a tick box is 1 for everyone, and so is any share of it."""
    cells = decoded.cells
    is_ticks = decoded.code.tolist() == [1] and cells.is_blank.any()
    message = f"`{column}` is either ticked or empty. If empty means no, add `blank: 0`."
    rows = int(cells.counts[cells.is_blank].sum()) if is_ticks else 0
    return NOT_ONLY_TICKS.fails_if(rows, sheet.file, column, message, rows)


def no_stand_ins(sheet: Sheet, column: str, decoded: Decoded) -> Result:
    suspects = np.flatnonzero(np.isin(decoded.code, stand_in_codes(decoded)))
    rows = decoded.cells.counts[decoded.cell[suspects]]
    message = "\n".join(
        f"{code_text(code)}{f' ({label})' if label else ''} in {counted(count, 'row')} of "
        f"`{column}` counts as an answer: add it to `missing`?"
        for code, label, count in zip(
            decoded.code[suspects], decoded.label[suspects], rows, strict=True
        )
    )
    return NO_STAND_INS.fails_if(len(suspects), sheet.file, column, message, rows.sum())
