"""Labels and codes that look as if they stand for no answer."""

import re

import numpy as np

from respondiff.config.spelling import fold
from respondiff.survey.decoding import Decoded

NON_ANSWER = re.compile(
    r"(\W*(refus(ed|al)|dk|na|n/a|iap|don'?t know|do not know|not sure|unsure|no answer|missing|"
    r"not asked.*|not applicable|inapplicable|skipped.*|can'?t choose|"
    r"prefer not to (say|answer)|declined?( to \w+)?|or)\b)+\W*"
)
STAND_INS = (-9999, -999, -99, -98, -88, -77, -9, -8, -7, 98, 99, 998, 999, 9998, 9999)


def is_non_answer(label: str) -> bool:
    return len(label) < 100 and bool(NON_ANSWER.fullmatch(fold(label)))


def stand_in_codes(decoded: Decoded) -> list[float]:
    """Codes labelled like "Refused", and the likes of -99 and 999 far from all other answers."""
    labelled = {code for code, label in decoded.cells.labels.items() if is_non_answer(label)}
    others = decoded.code[np.isfinite(decoded.code) & ~np.isin(decoded.code, STAND_INS)]
    if not len(others):
        return sorted(labelled)
    low, high = others.min(), others.max()
    far = {c for c in STAND_INS if c > 2 * abs(high) or c < (0 if low >= 0 else 2 * low)}
    return sorted(labelled | far)
