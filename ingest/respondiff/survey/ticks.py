"""Reads a column of tick boxes."""

from collections.abc import Sequence

import numpy as np

from respondiff.config.scale import Scale
from respondiff.config.spelling import fold
from respondiff.survey.cells import Cells
from respondiff.survey.decoding import UNREADABLE, Decoded, decode
from respondiff.survey.non_answers import is_non_answer

TICKED = (
    "1",
    "true",
    "yes",
    "y",
    "x",
    "checked",
    "selected",
    "ticked",
    "mentioned",
    "quoted",
    "on",
)
UNTICKED = ("0", "false", "no", "n", "off", "unchecked", "unselected", "unticked")
WORDS = (
    dict.fromkeys(TICKED, 1.0)
    | dict.fromkeys(UNTICKED, 0.0)
    | {f"not {word}": 0.0 for word in TICKED}
)


def decode_ticks(
    cells: Cells, wording: str, scale: Scale, missing: Sequence[float | str]
) -> Decoded:
    """Codes are 1 for a tick and 0 for none. An empty or missing cell has none."""
    answered = decode(cells, Scale(missing=scale.missing), missing).cell
    own_words = {fold(label): code for code, label in scale.values.items() if code in (0, 1)}
    labels, words = cells.labels | scale.values, own_words | WORDS | {fold(wording): 1.0}
    codes = np.array([tick(cells, each, labels, words) for each in answered])
    # An export of choice text has the option's own words, which `wording` may shorten.
    unknown = answered[codes == UNREADABLE]
    if len(unknown) == 1 and 1 not in codes and is_choice_text(cells, unknown[0]):
        codes[codes == UNREADABLE] = 1
    return Decoded(cells, answered, codes, np.full(len(codes), None, object))


def tick(cells: Cells, distinct: int, labels: dict[float, str], words: dict[str, float]) -> float:
    """A code's label comes first, since 1 may be "Not selected"."""
    number = cells.numbers[distinct]
    spellings = labels.get(number, ""), f"{number:g}", cells.text(distinct)
    return next((words[fold(each)] for each in spellings if fold(each) in words), UNREADABLE)


def is_choice_text(cells: Cells, distinct: int) -> bool:
    """In a column with no empty cell, the one text may as well mean no."""
    is_text = np.isnan(cells.numbers[distinct]) and not is_non_answer(cells.text(distinct))
    return bool(is_text and cells.is_blank.any())
