"""The status and the answer of one reply."""

from typing import NamedTuple

from respondiff.reading.annotations import given_direction, listed_names, traced_spans
from respondiff.reading.answers import read_answer
from respondiff.reading.faults import call_fault
from respondiff.reading.refusals import refuses
from respondiff.reading.scale import AnswerScale
from respondiff.reading.wrapping import plain, visible_text

NAME_READERS = {"mention": listed_names, "direction": given_direction, "trace": traced_spans}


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
    """`scale` is that of a survey question. Without one, only a fault can be told."""
    if fault := call_fault(refusal, finish_reason, error):
        return Reading(fault)
    content = content or ""
    if kind in NAME_READERS:
        if (names := NAME_READERS[kind](content)) is not None:
            return Reading("answered", names=names)
        is_refusal = kind != "trace" and refuses(plain(visible_text(content)), None)
        return Reading("refused" if is_refusal else "invalid")
    return Reading(*read_answer(content, scale)) if scale else Reading("invalid")
