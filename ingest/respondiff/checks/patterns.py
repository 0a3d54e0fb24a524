"""Checks of how people answered: missingness, straight-lining and the direction of items."""

import numpy as np

from respondiff.checks.suite import Check, Kind, between, none_of
from respondiff.config.profile import Outcome, Variable
from respondiff.config.spelling import counted, listing
from respondiff.survey.sheet import Sheet

ANSWERED = Kind("has_answers", "error", "Someone answered.")
MOSTLY_ANSWERED = Kind("missingness", "warning", "At least half of the respondents answered.")
STRAIGHT_LINING = Kind("straight_lining", "warning", "Nobody gave one answer to a whole battery.")
ONE_DIRECTION = Kind("items_agree", "warning", "The construct's items point the same way.")
WORDED = Kind("claims_worded", "warning", "Questions and claims are in words, not column names.")

BATTERY_ITEMS = 5
"""Among fewer items, one answer throughout is common and honest."""


def answered(file: str, name: str, has_answer: np.ndarray) -> list[Check]:
    count, share = int(has_answer.sum()), float(has_answer.mean())
    unanswered = [len(has_answer) - count]
    nobody = f"Nobody has an answer for `{name}`. Check its column and `missing`, or remove it."
    few = f"Only {share:.0%} of respondents answered `{name}`. Check `missing` and `where`."
    return [
        Check(ANSWERED, file, name, between(1, None), [count], lambda _: nobody, unanswered),
        Check(
            MOSTLY_ANSWERED, file, name, between(0.5, 1), [share or 1], lambda _: few, unanswered
        ),
    ]


def straight_lining(sheet: Sheet, name: str, codes: np.ndarray) -> list[Check]:
    """`codes` has a row per respondent and a column per item."""
    if codes.shape[1] < BATTERY_ITEMS:
        return []
    rows = np.flatnonzero((codes == codes[:, :1]).all(axis=1))
    message = (
        f"{counted(len(rows), 'respondent')} ({len(rows) / len(codes):.0%}) gave one answer to all "
        f"{codes.shape[1]} items of `{name}` ({sheet.places(rows)}). They are kept; `where` can "
        "leave them out."
    )
    return [none_of(STRAIGHT_LINING, sheet.file, name, len(rows), message)]


def claims_worded(key: str, outcome: Outcome, claims: dict[str, str]) -> Check:
    """A draft falls back on column names where the file has no wording."""
    texts = [outcome.question, *(claims[claim] for claim in outcome.columns)]
    bare = [text for text in dict.fromkeys(texts) if text in outcome.column_by_claim.values()]
    message = f"`{key}` would ask a model about {listing(bare, 3)}. Write what respondents saw."
    return Check(WORDED, "study.yml", key, between(0, 0), [len(bare)], lambda _: message, [0])


def cronbach_alpha(codes: np.ndarray) -> float:
    items, total = codes.shape[1], codes.sum(axis=1).var()
    return items / (items - 1) * (1 - codes.var(axis=0).sum() / total) if total > 1e-12 else -np.inf


def items_agree(file: str, name: str, variable: Variable, codes: np.ndarray) -> list[Check]:
    """Each item, after `reverse`, should load on the first principal component as most do."""
    items = list(variable.items)
    complete = codes[np.isfinite(codes).all(axis=1)]
    complete = complete * [-1 if item in variable.reverse else 1 for item in items]
    if len(items) < 2 or len(complete) < 10 or not complete.std(axis=0).all():
        return []
    loadings = np.linalg.eigh(np.corrcoef(complete, rowvar=False))[1][:, -1]
    loadings *= np.sign(np.sign(loadings).sum()) or np.sign(loadings[0])

    def explain(opposed: np.ndarray) -> str:
        mended = np.where(loadings < 0, -complete, complete)
        return (
            f"In `{name}`, {listing(items[n] for n in opposed)} point against the other items. "
            f"Cronbach's alpha is {cronbach_alpha(complete):.2f}, and {cronbach_alpha(mended):.2f} "
            "with them turned round: add them to `reverse`, or take them out of it?"
        )

    return [Check(ONE_DIRECTION, file, name, between(0, None), loadings, explain, 0 * loadings)]
