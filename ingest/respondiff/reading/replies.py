"""The status and the answer of one reply."""

import re
from typing import NamedTuple

from respondiff.reading.faults import call_fault
from respondiff.reading.scale import AnswerScale


class Reading(NamedTuple):
    status: str
    """answered, invalid, truncated, refused or failed."""
    answer: float | None = None
    names: tuple[str, ...] | None = None
    """The variables or the direction that an annotator gave."""


def read_reply(
    kind: str,
    scale: AnswerScale | None,
    *,
    content: str | None,
    refusal: str | None,
    finish_reason: str | None,
    error: str | None,
) -> Reading:
    if fault := call_fault(refusal, finish_reason, error):
        return Reading(fault)
    if kind != "survey":
        return Reading("answered" if content else "invalid")
    given = re.search(r'(?:^|"answer": ?"?)(-?\d+(?:\.\d+)?)"?\s*(?:\}|$)', content or "")
    if scale and given and scale.allows(float(given[1])):
        return Reading("answered", float(given[1]))
    return Reading("invalid")
