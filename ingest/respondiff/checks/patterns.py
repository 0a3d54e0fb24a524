"""Checks of how people answered: missingness, straight-lining and the direction of items."""

import numpy as np

from respondiff.checks.results import Check, Result
from respondiff.config.profile import Outcome, Variable
from respondiff.config.spelling import counted, listing
from respondiff.survey.sheet import Sheet

ANSWERED = Check("has_answers", "error", "Someone answered.")
MOSTLY_ANSWERED = Check("missingness", "warning", "At least half of the respondents answered.")
STRAIGHT_LINING = Check("straight_lining", "warning", "Nobody gave one answer to a whole battery.")
ONE_DIRECTION = Check("items_agree", "warning", "The construct's items point the same way.")
WORDED = Check("claims_worded", "warning", "Questions and claims are in words, not column names.")

BATTERY_ITEMS = 5
"""Among fewer items, one answer throughout is common and honest."""


def answered(
    file: str, name: str, has_answer: np.ndarray, *, is_outcome: bool = False
) -> list[Result]:
    count, share = int(has_answer.sum()), float(has_answer.mean())
    unanswered = len(has_answer) - count
    nobody = f"Nobody has an answer for `{name}`. Check its column and `missing`, or remove it."
    few = f"Only {share:.0%} of respondents answered `{name}`. Check `missing` and `where`."
    if is_outcome:
        few += " If just a random sample was interviewed, say which rows in `survey.sampled`."
    return [
        ANSWERED.fails_if(count == 0, file, name, nobody, unanswered),
        MOSTLY_ANSWERED.fails_if(0 < share < 0.5, file, name, few, unanswered),
    ]


def straight_lining(sheet: Sheet, name: str, codes: np.ndarray) -> list[Result]:
    """`codes` has a row per respondent and a column per item."""
    if codes.shape[1] < BATTERY_ITEMS:
        return []
    rows = np.flatnonzero((codes == codes[:, :1]).all(axis=1))
    message = (
        f"{counted(len(rows), 'respondent')} ({len(rows) / len(codes):.0%}) gave one answer to all "
        f"{codes.shape[1]} items of `{name}` ({sheet.places(rows)}). They are kept; `where` can "
        "leave them out."
    )
    return [STRAIGHT_LINING.fails_if(len(rows), sheet.file, name, message, len(rows))]


def claims_worded(key: str, outcome: Outcome, claims: dict[str, str]) -> Result:
    """A draft falls back on column names where the file has no wording."""
    texts = [outcome.question, *(claims[claim] for claim in outcome.columns)]
    bare = [text for text in dict.fromkeys(texts) if text in outcome.column_by_claim.values()]
    message = f"`{key}` would ask a model about {listing(bare, 3)}. Write what respondents saw."
    return WORDED.fails_if(bare, "study.yml", key, message)


def cronbach_alpha(codes: np.ndarray) -> float:
    items, total = codes.shape[1], codes.sum(axis=1).var()
    return items / (items - 1) * (1 - codes.var(axis=0).sum() / total) if total > 1e-12 else -np.inf


def items_agree(file: str, name: str, variable: Variable, codes: np.ndarray) -> list[Result]:
    """Each item, after `reverse`, should load on the first principal component as most do."""
    items = list(variable.items)
    complete = codes[np.isfinite(codes).all(axis=1)]
    complete = complete * [-1 if item in variable.reverse else 1 for item in items]
    if len(items) < 2 or len(complete) < 10 or not complete.std(axis=0).all():
        return []
    loadings = np.linalg.eigh(np.corrcoef(complete, rowvar=False))[1][:, -1]
    loadings *= np.sign(np.sign(loadings).sum()) or np.sign(loadings[0])
    opposed = [item for item, loading in zip(items, loadings, strict=True) if loading < 0]
    if not opposed:
        return [ONE_DIRECTION.passed(file, name)]
    mended = np.where(loadings < 0, -complete, complete)
    message = (
        f"In `{name}`, {listing(opposed)} point against the other items. "
        f"Cronbach's alpha is {cronbach_alpha(complete):.2f}, and {cronbach_alpha(mended):.2f} "
        "with them turned round: add them to `reverse`, or take them out of it?"
    )
    return [ONE_DIRECTION.failed(file, name, message)]
