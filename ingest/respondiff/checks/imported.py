"""Checks that imported answers will count."""

from collections import Counter

import numpy as np

from respondiff.checks.scales import MOST_VALUES, scale_rule
from respondiff.checks.suite import Check, Kind, none_of
from respondiff.config.profile import Outcome
from respondiff.config.spelling import code_text, counted, listing
from respondiff.reading.answers import read_answer
from respondiff.reading.scale import AnswerScale
from respondiff.survey.decoding import UNREADABLE, Decoded
from respondiff.survey.sheet import Sheet

ON_SCALE = Kind("imported_codes_on_scale", "warning", "Every imported number is on its scale.")
READABLE = Kind("imported_answers_readable", "warning", "Every imported text gives an answer.")


def on_scale(sheet: Sheet, name: str, decoded: Decoded, outcome: Outcome) -> Check:
    is_code = decoded.code != UNREADABLE
    codes, weights = decoded.code[is_code], decoded.cells.counts[decoded.cell][is_code]

    def explain(failed: np.ndarray) -> str:
        rows = counted(weights[failed].sum(), "row")
        low, high = outcome.range or (0, 0)
        is_between = ((low < codes[failed]) & (codes[failed] < high)).any()
        mend = "Set `decimals: true`?" if is_between else "Add it to `missing`?"
        return (
            f"{listing(map(code_text, codes[failed]), 4)} in {rows} of `{name}` is off the scale "
            f"and counts as invalid. {mend}"
        )

    return Check(ON_SCALE, sheet.file, name, scale_rule(outcome), codes, explain, weights)


def unreadable_texts(name: str, decoded: Decoded, scale: AnswerScale) -> dict[tuple[str, str], int]:
    """The number of rows, by question and text, in which the reader finds no answer."""
    cells = decoded.cells
    return {
        (name, cells.text(cell)): int(cells.counts[cell])
        for cell in decoded.cell[decoded.code == UNREADABLE]
        if cells.counts[cell] and read_answer(cells.text(cell), scale)[1] is None
    }


def readable(sheet: Sheet, arm: str, unreadable: Counter[tuple[str, str]], total: int) -> Check:
    examples = [
        f"{text[:60]!r} in {counted(rows, 'row')} of `{name}`"
        for (name, text), rows in unreadable.most_common(MOST_VALUES)
    ]
    message = (
        f"{unreadable.total():,} of {counted(total, 'answer')} of `{arm}` are unreadable, "
        f"and count as invalid or refused: {'; '.join(examples)}. "
        "Add a label to `values`, or a text to `missing`?"
    )
    return none_of(READABLE, sheet.file, None, unreadable.total(), message)
