"""Checks that a column's cells are on their scale."""

import re
import sys

import numpy as np

from respondiff.checks.suite import Check, Kind, Rule, among, between, none_of, outside
from respondiff.config import limits
from respondiff.config.profile import Outcome
from respondiff.config.scale import Scale
from respondiff.config.spelling import code_text, counted, fold, listing, nearest
from respondiff.survey.cells import DOUBTFUL_NUMBER
from respondiff.survey.decoding import CODE_LIST, UNREADABLE, Decoded
from respondiff.survey.sheet import Sheet

ON_SCALE = Kind("codes_on_scale", "error", "Every answer is on its scale.")
FEW_LEVELS = Kind("not_free_text", "error", "The answers are categories and not free text.")
NO_STAND_INS = Kind("no_stand_in_codes", "warning", "No code looks like one for a missing answer.")
NOT_ONLY_TICKS = Kind("not_only_ticks", "warning", "The column holds more than ticked boxes.")
ONE_CHOICE = Kind("one_choice_per_cell", "warning", "No category looks like several choices.")

NON_ANSWER = re.compile(
    r"(\W*(refus(ed|al)|dk|na|n/a|iap|don'?t know|do not know|not sure|unsure|no answer|missing|"
    r"not asked.*|not applicable|inapplicable|skipped.*|can'?t choose|"
    r"prefer not to (say|answer)|declined?( to \w+)?|or)\b)+\W*"
)
STAND_INS = (-9999, -999, -99, -98, -88, -77, -9, -8, -7, 98, 99, 998, 999, 9998, 9999)
MOST_VALUES = 4


def is_non_answer(label: str) -> bool:
    return len(label) < 100 and bool(NON_ANSWER.fullmatch(fold(label)))


def scale_rule(scale: Scale) -> Rule:
    if not scale.range:
        largest = sys.float_info.max
        return among(scale.values) if scale.values else between(-largest, largest)
    if isinstance(scale, Outcome) and not scale.decimals:
        return among(range(int(scale.range[0]), int(scale.range[1]) + 1))
    return between(*scale.range)


def on_scale(sheet: Sheet, column: str, decoded: Decoded, scale: Scale) -> Check:
    cells = decoded.cells

    def explain(failed: np.ndarray) -> str:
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
        return "\n".join(lines)

    weights = cells.counts[decoded.cell]
    return Check(ON_SCALE, sheet.file, column, scale_rule(scale), decoded.code, explain, weights)


def mend(text: str, code: float, scale: Scale) -> str:
    if re.fullmatch(DOUBTFUL_NUMBER, text) and code == UNREADABLE:
        return 'is this a fraction or a thousand? Set `decimal: ","` or `decimal: "."` on the file.'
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


def not_free_text(sheet: Sheet, column: str, decoded: Decoded, scale: Scale) -> list[Check]:
    """Free text identifies people, and would become an indicator per respondent."""
    texts = set(decoded.label[np.isnan(decoded.code)])
    levels = len(texts) + len(np.unique(decoded.code[np.isfinite(decoded.code)]))
    answers = len(decoded.answers[0])
    most = limits.LEVELS if answers < 20 or not texts else min(limits.LEVELS, answers // 2)
    longest = max(map(len, texts), default=0)
    several = [t for t in sorted(texts) if re.search(r",\S", t) and texts & set(t.split(","))]
    mend = "Leave it out of study.yml, or list its categories in `values`."
    return [
        Check(
            FEW_LEVELS,
            sheet.file,
            column,
            between(0, 1),
            [max(0 if scale.values else levels / most, longest / limits.LEVEL_CHARACTERS)],
            lambda _: (
                f"`{column}` looks like free text or names: {levels:,} different answers in "
                f"{answers:,} (the limit is {most}), the longest of {longest:,} characters "
                f"(the limit is {limits.LEVEL_CHARACTERS}). {mend}"
            ),
            [answers],
        ),
        Check(
            ONE_CHOICE,
            sheet.file,
            column,
            between(0, 0),
            [len(several)],
            lambda _: (
                f"{several[0]!r} in `{column}` counts as one category. If it is several choices, "
                "list the choices in `values`."
            ),
        ),
    ]


def not_only_ticks(sheet: Sheet, column: str, decoded: Decoded) -> Check:
    """With its empty cells missing, a tick box is 1 for everyone, and so is any share of it."""
    cells = decoded.cells
    is_ticks = decoded.code.tolist() == [1] and cells.is_blank.any()
    message = f"`{column}` is either ticked or empty. If empty means no, add `blank: 0`."
    rows = int(cells.counts[cells.is_blank].sum()) if is_ticks else 0
    return none_of(NOT_ONLY_TICKS, sheet.file, column, rows, message)


def stand_in_codes(decoded: Decoded) -> list[float]:
    """Codes labelled like "Refused", and the likes of -99 and 999 far from all other answers."""
    labelled = {code for code, label in decoded.cells.labels.items() if is_non_answer(label)}
    others = decoded.code[np.isfinite(decoded.code) & ~np.isin(decoded.code, STAND_INS)]
    if not len(others):
        return sorted(labelled)
    low, high = others.min(), others.max()
    far = {c for c in STAND_INS if c > 2 * abs(high) or c < (0 if low >= 0 else 2 * low)}
    return sorted(labelled | far)


def no_stand_ins(sheet: Sheet, column: str, decoded: Decoded) -> Check:
    suspects = np.intersect1d(stand_in_codes(decoded), decoded.code)
    weights = decoded.cells.counts[decoded.cell]

    def explain(failed: np.ndarray) -> str:
        return "\n".join(
            f"{code_text(decoded.code[n])}{f' ({decoded.label[n]})' if decoded.label[n] else ''} "
            f"in {counted(weights[n], 'row')} of `{column}` counts as an answer: "
            "add it to `missing`?"
            for n in failed
        )

    observed = decoded.code if len(suspects) else suspects
    return Check(
        NO_STAND_INS, sheet.file, column, outside(suspects.tolist()), observed, explain, weights
    )
