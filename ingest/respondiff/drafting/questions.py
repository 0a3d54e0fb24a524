"""What a column, or a battery of columns, asks and on what scale."""

import html
import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from respondiff.config import limits
from respondiff.config.scale import Scale
from respondiff.config.spelling import printable
from respondiff.drafting.ordering import in_order
from respondiff.drafting.screening import MOST_CATEGORIES, words
from respondiff.survey.cells import Cells
from respondiff.survey.decoding import BOOLEANS, CODE_THEN_LABEL, decode
from respondiff.survey.non_answers import is_non_answer, stand_in_codes

ORDERED_WORDS = re.compile(
    r"(?i)\b(strong\w*|very|always|never|somewhat|extremely|definitely|often|at all|high|"
    r"less than|or more|some college)\b"
)
TOPICS = {
    "age": r"age|how old are you.*",
    "gender": r"sex|gender( identity)?",
    "race": r"race|ethnicity|ethm|race ethnicity",
    "education": r"educ|educat|education( level)?|.*highest (level|degree).*",
    "income": r"(household )?income|incimp",
    "marital_status": r"marit|marital( status)?",
}


@dataclass(frozen=True)
class Question:
    """One column, or several that share a scale."""

    name: str
    columns: dict[str, Cells]
    scale: Scale
    extent: tuple[float, float] | None
    """The lowest and highest code given, if all are whole numbers."""

    @property
    def wording(self) -> str:
        text = wording_of(next(iter(self.columns.values())))
        return (split_wording(text)[0] if len(self.columns) > 1 else text) or self.name

    @property
    def items(self) -> dict[str, str]:
        """Column: its own part of the wording, or its name where the file tells them no apart."""
        parts = [split_wording(wording_of(cells))[1] for cells in self.columns.values()]
        are_distinct = all(parts) and len(set(parts)) == len(parts)
        return dict(zip(self.columns, parts if are_distinct else self.columns, strict=True))

    @property
    def is_rating(self) -> bool:
        low, high = self.scale.limits or self.extent or (0, 0)
        return not self.scale.nominal and 0 < high - low <= 100

    def scale_keys(self, *, needs_ends: bool = False) -> dict[str, Any]:
        """The scale as study.yml has it."""
        ends = self.scale.range or (self.extent if needs_ends and not self.scale.values else None)
        keys = {
            "nominal": self.scale.nominal,
            "range": ends and [tidy(end) for end in ends],
            "values": {tidy(code): label for code, label in self.scale.values.items()},
            "missing": [tidy(code) for code in self.scale.missing],
        }
        return {key: value for key, value in keys.items() if value}


def tidy(code: float | str) -> float | str:
    return int(code) if isinstance(code, float) and code.is_integer() else code


def plain(text: str) -> str:
    return printable(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", " ", text)))


def wording_of(cells: Cells) -> str:
    return plain(cells.question).removesuffix(" - Selected Choice")


def split_wording(text: str) -> tuple[str, str]:
    """The stem and the item, from Qualtrics' "stem - item" or SPSS's "[item] stem"."""
    if match := re.fullmatch(r"\[(.+?)\] (.+)", text):
        return match[2], match[1]
    stem, _, item = text.partition(" - ")
    return stem, item or text


def topic_of(name: str, cells: Cells) -> str | None:
    """The demographic that a column asks for, if any."""
    texts = [words(re.sub(r"(?i)^pp", "", name)), words(wording_of(cells))]
    lead = r"((what is )?your |dem |demo |respondent )?"
    return next(
        (
            t
            for t, pattern in TOPICS.items()
            if any(re.fullmatch(f"{lead}({pattern})", x) for x in texts)
        ),
        None,
    )


def describe(name: str, columns: dict[str, Cells]) -> Question:
    first, *others = columns.values()
    cells = first
    if others:
        stacked = Cells.of(np.concatenate([each.by_row() for each in columns.values()]))
        cells = Cells(stacked.texts, stacked.index, labels=first.labels, decimal=first.decimal)
    texts = [cells.text(n) for n in np.flatnonzero(np.isnan(cells.numbers) & ~cells.is_blank)]
    skipped = [text for text in texts if is_non_answer(text)]
    stand_ins = [
        code for code in stand_in_codes(decode(cells, Scale(), [])) if code in cells.numbers
    ]
    missing: list[float | str] = [*stand_ins, *skipped]
    codes = cells.numbers[~np.isnan(cells.numbers) & ~np.isin(cells.numbers, stand_ins)]
    if answers := [text for text in texts if text not in skipped]:
        keys = worded_scale(answers, codes)
    else:
        keys = coded_scale(cells.labels, codes, missing)
    is_whole = len(codes) > 1 and (codes % 1 == 0).all() and np.ptp(codes) < limits.SCALE_POINTS
    extent = (codes.min(), codes.max()) if is_whole else None
    return Question(name, columns, Scale(missing=missing, **keys), extent)


def worded_scale(answers: list[str], codes: np.ndarray) -> dict[str, Any]:
    if all(text.lower() in BOOLEANS for text in answers) and not len(codes):
        return {"values": {0: "No", 1: "Yes"}}
    anchors = [
        m for text in answers if (m := CODE_THEN_LABEL.fullmatch(text)) and m["label"][0].isalpha()
    ]
    if len(codes) and len(anchors) == len(answers):  # "1 - Not at all", "2", ..., "7 - Very"
        values = {float(match["code"]): match["label"] for match in anchors}
        return {"values": values, "range": (min(*values, *codes), max(*values, *codes))}
    if not len(codes) and len(answers) > 1 and (ordered := in_order(answers)):
        return {"values": dict(enumerate(ordered, 1))}
    return {"nominal": True}


def coded_scale(
    labels: dict[float, str], codes: np.ndarray, missing: list[float | str]
) -> dict[str, Any]:
    values = {
        code: plain(label)
        for code, label in sorted(labels.items())
        if code not in missing and not is_non_answer(label) and plain(label)
    }
    # A label far from the codes in use, such as "99: Under 18", is no point of the scale.
    values = {c: text for c, text in values.items() if len(codes) and abs(codes - c).min() < 5}
    if len(values) < 2 or not np.isin(codes, list(values)).all():
        return {}
    if len(values) > MOST_CATEGORIES:
        return {"nominal": len(codes) <= limits.LEVELS}
    texts = list(values.values())
    ordered = in_order(texts)
    is_ordered = (
        ordered in (texts, texts[::-1]) if ordered else any(map(ORDERED_WORDS.search, texts))
    )
    return {"values": values, "nominal": len(values) > 2 and not is_ordered}
