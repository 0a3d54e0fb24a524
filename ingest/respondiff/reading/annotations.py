"""Reads what tracing asks for: an annotator's variables or direction, and OLMoTrace's spans."""

import re

import orjson

from respondiff.reading.answers import read_answer
from respondiff.reading.scale import AnswerScale
from respondiff.reading.wrapping import visible_text

Names = tuple[str, ...]

NAME = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
ONE_LIST = re.compile(
    rf"(?P<before>[^\[\]]*+)\[(?P<names>\s*+(?:(?:{NAME})\s*+(?:,\s*+|(?=\])))*+)\][^\[\]]*+"
)
# A list of what was not used says the opposite.
NEGATED = re.compile(r"\bnot\b|\bnot_|n't|unused|irrelevant|ignored|except|exclud", re.IGNORECASE)
DIRECTIONS = AnswerScale((-1, 0, 1), ("negative", "neutral", "positive"), -1, 1, False, False)


def listed_names(content: str) -> Names | None:
    """The names in a JSON or Python list of strings, if the reply holds just one."""
    listed = ONE_LIST.fullmatch(visible_text(content))
    if not listed or NEGATED.search(listed["before"]):
        return None
    return tuple(unquoted(name) for name in re.findall(NAME, listed["names"]))


def unquoted(name: str) -> str:
    try:
        return orjson.loads(name)
    except orjson.JSONDecodeError:
        return name[1:-1].replace("\\", "")


def given_direction(content: str) -> Names | None:
    _, code = read_answer(content, DIRECTIONS)
    if code is None:
        return None
    direction = DIRECTIONS.labels[DIRECTIONS.codes.index(code)]
    # The annotator was shown no codes, so a number alone says nothing.
    return (direction,) if direction in content.lower() else None


def traced_spans(content: str) -> Names | None:
    """A trace names nothing. SQL takes the documents from it."""
    try:
        trace = orjson.loads(content)
    except orjson.JSONDecodeError:
        return None
    return () if isinstance(trace, dict) and isinstance(trace.get("spans"), list) else None
