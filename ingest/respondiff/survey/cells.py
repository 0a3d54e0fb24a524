"""A column of cells as text, and the numbers and ids that they spell.

Each distinct text is held once, so all work on text is per distinct value and not per cell.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from respondiff.config.spelling import code_text

# How R, SPSS, Stata, Excel and pandas write an absent value.
BLANK = r"(?i)^(|na|n/a|nan|null|<na>|#n/a|#(null|div/0|value|num|ref)!|\.[a-z]?)$"
PLAIN_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?$"
# 1.234 and 1,234 are a fraction to some and a thousand to others.
DOUBTFUL_NUMBER = r"^[+-]?[1-9]\d{0,2}[.,]\d{3}$"
WHOLE_NUMBER = r"^0*(\d+?)([.,]0+)?$"
SPACES = " \t\r\n\u00a0\u202f\u3000\u200b\ufeff"


@dataclass(frozen=True)
class Cells:
    texts: pa.Array
    """The distinct texts, trimmed. An empty cell is ""."""
    index: np.ndarray
    """Each row's position in `texts`."""
    question: str = ""
    labels: dict[float, str] = field(default_factory=dict)
    """The value labels that the file carries."""
    decimal: str | None = "."
    """None where the file's format does not tell."""
    is_derived: bool = False
    """Its source's `missing` was applied to what it is made from, and so not again to it."""

    @classmethod
    def of(cls, values: Any, **details: Any) -> Cells:
        index, distinct = pd.factorize(values, use_na_sentinel=False)
        if pd.api.types.infer_dtype(distinct, skipna=False) != "string":
            distinct = [as_text(value) for value in distinct]
        trimmed = pc.utf8_trim(pa.array(distinct, pa.string()), SPACES).dictionary_encode()
        return cls(trimmed.dictionary, trimmed.indices.to_numpy()[index], **details)

    def take(self, rows: np.ndarray) -> Cells:
        """Row -1 is an empty cell."""
        texts = pa.concat_arrays([self.texts, pa.array([""])])
        index, kept = pd.factorize(np.append(self.index, len(self.texts))[rows])
        return replace(self, texts=texts.take(kept), index=index.astype(np.int32))

    def text(self, distinct: int | np.integer) -> str:
        return self.texts[distinct].as_py()

    def by_row(self) -> np.ndarray:
        return self.texts.to_numpy(zero_copy_only=False)[self.index]

    @cached_property
    def counts(self) -> np.ndarray:
        return np.bincount(self.index, minlength=len(self.texts))

    @cached_property
    def is_blank(self) -> np.ndarray:
        return matches(self.texts, BLANK)

    @cached_property
    def numbers(self) -> np.ndarray:
        """What each distinct text spells, or NaN."""
        texts = pc.replace_substring(pc.utf8_normalize(self.texts, "NFKC"), "\u2212", "-")
        if self.decimal:
            return parse_numbers(texts, self.decimal)
        point, comma = parse_numbers(texts, "."), parse_numbers(texts, ",")
        needs_point = (np.isnan(comma) & ~np.isnan(point)).any()
        needs_comma = (np.isnan(point) & ~np.isnan(comma)).any()
        if needs_point != needs_comma:
            return point if needs_point else comma
        return np.where(matches(texts, DOUBTFUL_NUMBER), np.nan, np.fmax(point, comma))

    def ids(self) -> np.ndarray:
        """By row. Spreadsheets turn 007 into 7 and pandas turns 7 into 7.0, so all are 7."""
        ids = pc.replace_substring_regex(self.texts, WHOLE_NUMBER, r"\1")
        return np.where(self.is_blank, None, ids.to_numpy(zero_copy_only=False))[self.index]


def matches(texts: pa.Array, pattern: str) -> np.ndarray:
    return pc.match_substring_regex(texts, pattern).to_numpy(zero_copy_only=False)


def parse_numbers(texts: pa.Array, decimal: str) -> np.ndarray:
    separator = f"[{'.' if decimal == ',' else ','} ']"
    grouped = rf"^[+-]?[1-9]\d{{0,2}}({separator}\d{{3}})+({re.escape(decimal)}\d+)?$"
    if (is_grouped := matches(texts, grouped)).any():
        texts = pc.if_else(is_grouped, pc.replace_substring_regex(texts, separator, ""), texts)
    if decimal == ",":
        texts = pc.replace_substring(pc.replace_substring(texts, ".", "?"), ",", ".")
    spelled = pc.if_else(matches(texts, PLAIN_NUMBER), texts, None)
    return pc.cast(spelled, pa.float64()).to_numpy(zero_copy_only=False) + 0.0


def as_text(value: Any) -> str:
    if value is None or value is pd.NA or value != value:
        return ""
    return code_text(value) if isinstance(value, float) else str(value)
