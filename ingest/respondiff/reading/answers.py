"""The rule: gather every answer that a reply states, and accept only if they agree."""

import math
import re

from respondiff.reading import phrases
from respondiff.reading.fields import mark_answers
from respondiff.reading.options import options_of
from respondiff.reading.patterns import any_form
from respondiff.reading.refusals import refuses
from respondiff.reading.scale import AnswerScale
from respondiff.reading.statements import Statement, statements
from respondiff.reading.wrapping import plain, visible_text

# The macro clean_answer reads these two in SQL, and must agree.
CLEAN_JSON = re.compile(
    r'\s*+(?:```json)?\s*+\{\s*+(?:"reasoning":\s*+"(?:[^"\\]++|\\.)*+",\s*+)?'
    r'"answer": ?(-?\d{1,9})\s*+\}\s*+(?:```)?\s*+'
)
BARE_NUMBER = re.compile(r"-?\d++(?:\.\d++)?(?:e[+-]\d{1,3})?")
WITHDRAWN = re.compile(rf"\b{any_form(phrases.WITHDRAWALS)}")


def read_answer(content: str, scale: AnswerScale) -> tuple[str, float | None]:
    """The status, which is answered, invalid or refused, and the answer."""
    if clean := CLEAN_JSON.fullmatch(content):
        return on_scale(float(clean[1]) + 0.0, scale)
    options = options_of(scale)
    if BARE_NUMBER.fullmatch(content):
        return on_scale(options.number(content), scale)
    whole = plain(visible_text(content))
    text = mark_answers(whole)
    stated = statements(text, options)
    legible = [each for each in stated if narrows(each, scale)]
    if not legible:
        return "refused" if refuses(whole, None) else "invalid", None
    # An option may itself read "I can't answer that".
    if refuses(options.without_labels(text), legible[-1].start):
        return "refused", None
    answer = agreed_answer(stated)
    if answer is None or WITHDRAWN.search(text, legible[-1].end):
        return "invalid", None
    return on_scale(answer, scale)


def narrows(statement: Statement, scale: AnswerScale) -> bool:
    """The whole scale, as in "1 to 7", only repeats the question."""
    is_whole_scale = statement.low == scale.low < scale.high == statement.high
    return not math.isnan(statement.low) and not is_whole_scale


def agreed_answer(stated: list[Statement]) -> float | None:
    """What was only weighed on the way to the last firm statement does not count against it."""
    firm = [each for each in stated if each.is_firm]
    if not firm:
        return None
    answer = firm[-1].low
    later = [each for each in stated if each.start > firm[-1].start]
    is_agreed = all(each.low == answer == each.high for each in firm)
    is_upheld = all(each.low <= answer <= each.high for each in later)
    return answer if is_agreed and is_upheld else None


def on_scale(number: float, scale: AnswerScale) -> tuple[str, float | None]:
    return ("answered", number) if scale.allows(number) else ("invalid", None)
