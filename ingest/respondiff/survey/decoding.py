"""Turns a column's cells into codes and labels on a scale."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from respondiff.config.scale import Scale, named
from respondiff.config.spelling import code_text, fold, printable
from respondiff.survey.cells import Cells

Choice = tuple[float, str | None]
"""A code, and the text of a nominal answer that has no code."""

UNREADABLE = np.inf
"""The code of a cell that is no number and no label. It is on no scale."""
BOOLEANS = {"false": 0.0, "true": 1.0}
CODE_LIST = re.compile(r"-?\d+(\s*[,;]\s*-?\d+)+")
CODE_THEN_LABEL = re.compile(r"\(?(?P<code>-?\d+)[\s.:=)(-]+(?P<label>.+?)\)?")
LABEL_THEN_CODE = re.compile(r"(?P<label>.+?)[\s:=(]+(?P<code>-?\d+)\)?")


@dataclass(frozen=True)
class Decoded:
    """One entry per choice in each distinct cell, in order of cell. Missing answers have none."""

    cells: Cells
    cell: np.ndarray
    code: np.ndarray
    """NaN for a nominal answer that is only text."""
    label: np.ndarray

    @cached_property
    def answers(self) -> tuple[np.ndarray, np.ndarray]:
        """The row and the entry of every answer."""
        choices = np.bincount(self.cell, minlength=len(self.cells.texts))
        per_row = choices[self.cells.index]
        rows = np.arange(len(per_row), dtype=np.int32).repeat(per_row)
        entries = (choices.cumsum() - choices)[self.cells.index].repeat(per_row)
        entries += np.arange(len(rows)) - (per_row.cumsum() - per_row).repeat(per_row)
        return rows, entries.astype(np.int32)

    def codes_by_row(self) -> np.ndarray:
        codes = np.full(len(self.cells.texts), np.nan)
        codes[self.cell] = self.code
        return codes[self.cells.index]

    def is_among(self, wanted: Sequence[float | str]) -> np.ndarray:
        """For each entry, whether `wanted` names its code or its label."""
        names = {fold(code_text(each)) for each in wanted}
        labels = {each for each in set(self.label) if each and fold(each) in names}
        codes = [each for each in wanted if not isinstance(each, str)]
        return np.isin(self.code, codes) | pd.Index(self.label, dtype=object).isin(labels)


class Codebook:
    """What the texts of one column mean."""

    def __init__(self, cells: Cells, scale: Scale, missing: Sequence[float | str]) -> None:
        self.scale = scale
        self.labels = cells.labels | scale.values
        self.codes = codes_by_label(cells.labels) | codes_by_label(scale.values)
        names = [*([] if cells.is_derived else missing), *scale.missing]
        self.missing_texts = {fold(code_text(name)) for name in names}
        self.missing_codes = [
            *(name for name in names if not isinstance(name, str)),
            *named(cells.labels, names),
        ]

    def code_of(self, folded: str) -> float | None:
        if folded in self.codes:
            return self.codes[folded]
        if re.fullmatch(r"-?\d{1,15}", folded):
            return float(folded)
        for pattern in (CODE_THEN_LABEL, LABEL_THEN_CODE):
            match = pattern.fullmatch(folded) if len(folded) < 300 else None
            if match and self.codes.get(match["label"]) == float(match["code"]):
                return float(match["code"])
        return BOOLEANS.get(folded) if self.scale.limits in (None, (0, 1)) else None

    def choices(self, text: str, is_blank: bool) -> list[Choice]:
        folded = fold(text)
        if not folded and self.scale.blank is not None:
            return [(self.scale.blank, None)]
        if folded in self.missing_texts or (is_blank and folded not in self.codes):
            return []
        if (code := self.code_of(folded)) is not None:
            is_bare_boolean = folded in BOOLEANS and code not in self.labels
            return [(code, folded.title() if is_bare_boolean else None)]
        if not self.scale.takes_several:
            return [(UNREADABLE, None)]
        if (self.codes or CODE_LIST.fullmatch(folded)) and (several := self.split(folded)):
            return [(code, None) for code in sorted(set(several))]
        return [(UNREADABLE, None) if self.scale.limits else (np.nan, printable(text) or "?")]

    def split(self, folded: str) -> list[float]:
        """The choices in a multi-select cell. A label may hold commas itself: longest first."""
        parts = re.split(r"([,;])", folded)
        longest = 2 * max((len(re.findall("[,;]", label)) for label in self.codes), default=0) + 1
        codes, start = [], 0
        while start < len(parts):
            for end in range(min(start + longest, len(parts)), start, -2):
                if (code := self.code_of("".join(parts[start:end]).strip())) is not None:
                    break
            else:
                return []
            codes.append(code)
            start = end + 1
        return codes


def codes_by_label(labels: dict[float, str]) -> dict[str, float]:
    """A label that several codes share names none of them."""
    uses = Counter(map(fold, labels.values()))
    return {
        fold(text): code if uses[fold(text)] == 1 else UNREADABLE for code, text in labels.items()
    }


def decode(cells: Cells, scale: Scale, missing: Sequence[float | str]) -> Decoded:
    book = Codebook(cells, scale, missing)
    is_number = ~np.isnan(cells.numbers) & ~is_label(cells, book)
    if scale.takes_several:  # Even beside decimal commas, 1,3 is two choices.
        is_number &= cells.numbers % 1 == 0
        is_number &= ~np.array(
            [bool(re.search(r",.*[1-9]", t)) for t in cells.texts.to_pylist()], bool
        )
    worded = [
        (distinct, *choice)
        for distinct in np.flatnonzero(~is_number)
        for choice in book.choices(cells.text(distinct), cells.is_blank[distinct])
    ]
    cell = np.append(np.flatnonzero(is_number), np.array([each[0] for each in worded], int))
    code = np.append(cells.numbers[is_number], [each[1] for each in worded])
    label = np.full(len(cell), None, object)
    label[is_number.sum() :] = one_spelling(
        [each[2] for each in worded], cells.counts[cell[is_number.sum() :]]
    )
    for entry in np.flatnonzero(np.isin(code, list(book.labels))):
        label[entry] = book.labels[code[entry]]
    kept = np.flatnonzero(~np.isin(code, book.missing_codes))
    kept = kept[np.argsort(cell[kept], kind="stable")]
    return Decoded(cells, cell[kept], code[kept], label[kept])


def is_label(cells: Cells, book: Codebook) -> np.ndarray:
    """Which numbers are labels, as in an export of choice text where code 1 is labelled "0"."""
    nothing = np.zeros(len(cells.texts), bool)
    if not any(re.fullmatch(r"[-\d.]+", fold(label)) for label in book.scale.values.values()):
        return nothing
    labelled = np.array([fold(text) in book.codes for text in cells.texts.to_pylist()], bool)
    is_code = np.isin(cells.numbers, list(book.scale.values))
    return labelled if (labelled & ~is_code).any() and not (is_code & ~labelled).any() else nothing


def one_spelling(texts: list[str | None], counts: np.ndarray) -> list[str | None]:
    """Each text as it is most often spelled."""
    ranked = sorted((-count, text) for count, text in zip(counts, texts, strict=True) if text)
    commonest = {fold(text): text for _, text in reversed(ranked)}
    return [text and commonest[fold(text)] for text in texts]
