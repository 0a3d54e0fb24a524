"""Spells the dates and times of an SPSS or Stata file, which stores them as numbers."""

import re
from datetime import datetime, timedelta

import numpy as np

SPSS_START, STATA_START = datetime(1582, 10, 14), datetime(1960, 1, 1)
SECOND, MILLISECOND, DAY = timedelta(seconds=1), timedelta(milliseconds=1), timedelta(days=1)
# As Cells spells what pyreadstat returns.
DATE, TIME, BOTH = "%Y-%m-%d", "%H:%M:%S", "%Y-%m-%dT%H:%M:%S.%f"
# The display format, where its count starts, what it counts, and how it is spelled.
FORMATS = [
    (r"DATETIME|YMDHMS", SPSS_START, SECOND, BOTH),
    (r"[AEJS]?DATE", SPSS_START, SECOND, DATE),
    (r"D?TIME", SPSS_START, SECOND, TIME),
    (r"%tcHH", STATA_START, MILLISECOND, TIME),
    (r"%t[cC]", STATA_START, MILLISECOND, BOTH),
    (r"%t?d", STATA_START, DAY, DATE),
]


def with_dates(values: np.ndarray, display_format: str) -> np.ndarray:
    """A number that no calendar holds stays a number, for the checks to treat like any odd cell."""
    for pattern, start, unit, spelling in FORMATS:
        if re.match(pattern, display_format):
            return np.array([_spelled(value, start, unit, spelling) for value in values], object)
    return values


def _spelled(value: float, start: datetime, unit: timedelta, spelling: str) -> str | float:
    try:
        return (start + float(value) * unit).strftime(spelling)
    except OverflowError, ValueError:
        return value
