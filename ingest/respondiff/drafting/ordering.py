"""Guesses the order of English answer labels, as an export of choice text needs."""

import re
from collections.abc import Iterable

from respondiff.config.spelling import fold

STRENGTHS = (
    (r"extremely|completely|strong(ly)?|definitely", 5),
    (r"very", 4),
    (r"moderately|mostly|probably", 2),
    (r"slightly|somewhat|a little|lean", 1),
)
NEGATIVE = re.compile(
    r"\b(disagree|disapprove|dissatisfied|un(likely|important|happy|favou?rable|true)|inaccurate|"
    r"oppose|false|liberal|negative|bad|not)\b"
)
POSITIVE = re.compile(
    r"\b(agree|approve|satisfied|likely|important|happy|favou?r(able)?|accurate|support|true|"
    r"conservative|positive|good|yes)\b"
)
NEUTRAL = re.compile(r"\b(neither|neutral|moderate|might or might not)\b")
LADDERS = (
    ("no", "maybe", "yes"),
    ("poor", "fair", "good", "very good", "excellent"),
    ("never", "rarely|seldom|hardly ever", "sometimes|occasionally", "about half.*", "often",
     "most of the time|very often", "always"),
    ("(none|not) at all.*", "not (very|too|so)( .*)?", "(a little|slightly).*", "somewhat.*",
     "(a )?moderate.*", "(fairly|quite).*", "(very|a lot).*", "(extremely|a great deal).*"),
)  # fmt: skip


def in_order(labels: Iterable[str]) -> list[str] | None:
    """From low to high, or None if they do not look like points of one scale."""
    texts = list(labels)
    folded = [fold(text) for text in texts]
    rankings = [[rung(text, ladder) for text in folded] for ladder in LADDERS]
    rankings += [[*map(agreement, folded)], [*map(amount, folded)]]
    for ranks in rankings:
        if None not in ranks and len(set(ranks)) == len(ranks):
            return [text for _, text in sorted(zip(ranks, texts, strict=True))]
    return None


def rung(text: str, ladder: tuple[str, ...]) -> float | None:
    return next((n for n, pattern in enumerate(ladder) if re.fullmatch(pattern, text)), None)


def agreement(text: str) -> float | None:
    if NEUTRAL.search(text):
        return 0
    strength = next((n for pattern, n in STRENGTHS if re.search(rf"\b({pattern})\b", text)), 3)
    if NEGATIVE.search(text):
        return -strength
    return strength if POSITIVE.search(text) else None


def amount(text: str) -> float | None:
    """Brackets such as "Under 18", "18-24" and "$50,000 or more"."""
    match = re.match(r"(under |less than |over |more than )?\W?(\d[\d,]{0,15})", text)
    if not match:
        return None
    offset = {"under ": -0.5, "less than ": -0.5, None: 0}.get(match[1], 0.5)
    return int(match[2].replace(",", "")) + offset
