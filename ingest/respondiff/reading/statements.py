"""Gathers every answer that a text states."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from respondiff.reading import phrases
from respondiff.reading.fields import MARKED
from respondiff.reading.options import ENDS_CLAUSE, Mention, Options, first_and_last

STATES = re.compile(phrases.STATES, re.MULTILINE)
CONCLUDES = re.compile(phrases.CONCLUDES)
ACTS = re.compile(phrases.ACTS)
TAKES_BACK = re.compile(phrases.TAKES_BACK)
IS_BEST = re.compile(phrases.IS_BEST)
OBJECT = re.compile(phrases.OBJECT)
UNSURE = re.compile(phrases.UNSURE)
DISOWNED = re.compile(phrases.DISOWNED)

LONGEST_LEAD = 160
SENTENCE_BREAK = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?]\s|(?<![:{\n])(?<!answer)\n|⟧")
OPENS = re.compile(r"""["'(\[{]{0,2}(?:(?:option|a) )?["'(\[]?""")
ENDS_LINE = re.compile(r"""["')\]}]{0,2}(?: ?\([^()\n]{1,60}\))?[.!]?["']? ?(?:\n|$)""")
ENDS_SENTENCE = re.compile(r"""["')\]]{0,2}(?:[.!]|\n|$)""")
ENDS_TEXT = re.compile(r"""["')\]}.!\s]{0,6}\Z""")
GIVES_REASON = re.compile(
    r"""["')\]]? ?(?:[.!;(\n]|- |,? (?:because|since)\b|, (?:i(?! understand| can (?:help|do|answer))|s?he|they|th\w+|it)\b)"""
)
VERB = re.compile(r" (?:is|fits|seems|feels|would|might|suits|instead|then|after all)\b")
COMPARED = re.compile(
    r"(?:\b(?:than|not|of|from)(?: an?)? |\b(?:is|was|at|has|scored?|rated|aged?) |\()$"
)
ASIDE = re.compile(r"^(?!.*\bbut\b).*[:=]|\bnot\b|n't|\bnever\b")
LIST_ITEM = re.compile(r"[.):] ?\S")
OPEN_ENDED = re.compile(r" ?\+| or\b| and (?:up|above)|\?")
BLANK_FORM = re.compile(r"\W*(?:n|x|number|integer|int|label|your \w+)?\W*|<[^<>]*>")
FINAL_WORD = re.compile(r"(?:final|corrected|revised) answer: ?(?=[a-z])")
SCALE_NAMED = re.compile(
    r"\bon (?:a|the) (?:scale (?:of|from) (-?\d+)(?: \([^()]*\))? ?(?:to|-) ?(\d+)"
    r"|(\d+)(?:-| to |-to-)(\d+) scale|(\d{1,9})[- ]point scale)"
)


class Statement(NamedTuple):
    """A firm one gives an answer. Any other, such as "maybe 4 or 5", can only contradict one."""

    start: int
    end: int
    low: float
    high: float
    is_firm: bool


def statements(text: str, options: Options) -> list[Statement]:
    """`text` is plain, with its formal answers marked."""
    prose = MARKED.sub(lambda marked: f"⟦{' ' * len(marked[1])}⟧", text)
    return sorted([*formal_statements(text, options), *prose_statements(prose, options)])


def formal_statements(text: str, options: Options) -> Iterator[Statement]:
    for marked in first_and_last(MARKED.finditer(text)):
        value = marked[1].strip()
        inside = list(prose_statements(value, options))
        is_form = not inside and len(value) < 60 and BLANK_FORM.fullmatch(value)
        if is_form or DISOWNED.search(lead_up_to(text, marked.start())):
            continue
        for each in inside or [Statement(0, 0, math.nan, math.nan, True)]:
            yield Statement(*marked.span(), each.low, each.high, True)


def prose_statements(text: str, options: Options) -> Iterator[Statement]:
    mentions = list(options.mentions(text))
    listed = option_lists(text, mentions)
    for mention in mentions:
        lead = lead_up_to(text, mention.start)
        is_firm = None if mention in listed else firmness(text, mention, lead)
        if is_firm is None or DISOWNED.search(lead):
            continue
        low, high = mention.low, mention.high
        if names_another_scale(lead + text[mention.start : mention.end + 40], options):
            low = high = math.nan
        is_unsure = UNSURE.search(lead) and not ENDS_TEXT.match(text, mention.end)
        yield Statement(mention.start, mention.end, low, high, is_firm and not is_unsure)
    starts = {mention.start for mention in mentions}
    for final in first_and_last(FINAL_WORD.finditer(text)):
        if starts.isdisjoint(range(final.end(), final.end() + 40)):
            yield Statement(*final.span(), math.nan, math.nan, False)


def firmness(text: str, mention: Mention, lead: str) -> bool | None:
    """Whether a mention is a firm statement. None if it is no statement, like "3 friends"."""
    start, end = mention.start, mention.end
    is_single = not mention.low < mention.high and not OPEN_ENDED.match(text, end)
    opens_sentence = bool(OPENS.fullmatch(lead.rpartition("\n")[2]))
    line = text[max(start - 12, 0) : start].rpartition("\n")
    opens_line = opens_sentence and (start < 12 or line[1]) and OPENS.fullmatch(line[2])
    ends_line = ENDS_LINE.match(text, end)
    is_whole = ENDS_CLAUSE.match(text, end) or (mention.has_code and mention.has_label)
    is_numbering = opens_line and not mention.has_label and LIST_ITEM.match(text, end)

    if is_numbering and not ends_line and (mention.low == 1 or start > len(lead)):
        return None
    if lead.endswith("confidence:\n"):
        return None
    if STATES.search(lead):
        if is_whole or IS_BEST.match(text, end):
            return is_single
        return False if mention.has_code or not is_single else None
    if opens_line and ends_line:
        return is_single
    opens_text = opens_sentence and start == len(lead)
    if opens_text and (is_whole if mention.has_code else GIVES_REASON.match(text, end)):
        return is_single
    if (opens_sentence or CONCLUDES.search(lead)) and ENDS_SENTENCE.match(text, end):
        return is_single and bool(ENDS_TEXT.match(text, end) or ends_line)
    if CONCLUDES.match(lead) and start == len(lead) and is_whole:
        return is_single
    if IS_BEST.match(text, end):
        return is_single and bool(re.search(rf"(?:^|[,;]|\bso|\bthink){phrases.FILLER}", lead))
    is_act = mention.has_label and ACTS.search(lead)
    if is_act and (ENDS_SENTENCE.match(text, end) or OBJECT.match(text, end)):
        return is_single and start == len(lead)
    could_be_option = (is_whole or VERB.match(text, end)) and not COMPARED.search(lead)
    is_correction = TAKES_BACK.search(text, max(start - 60, 0), start)
    is_afterthought = mention.has_code and not ASIDE.search(lead) and ENDS_TEXT.match(text, end)
    return False if could_be_option and (is_correction or is_afterthought) else None


def lead_up_to(text: str, position: int) -> str:
    """The words of a sentence before a position in it."""
    return SENTENCE_BREAK.split(text[max(position - LONGEST_LEAD, 0) : position])[-1].lstrip()


def option_lists(text: str, mentions: list[Mention]) -> set[Mention]:
    """Codes with their labels on successive lines repeat the question."""
    pairs = [each for each in mentions if each.has_code and each.has_label]
    return {
        each
        for one, other in pairwise(pairs)
        if one.low != other.low
        and other.start - one.end < 200
        and re.fullmatch(r"\W{0,2}\n(?:\d[^\n]*\n)*\W{0,2}", text[one.end : other.start])
        for each in (one, other)
    }


def names_another_scale(sentence: str, options: Options) -> bool:
    named = SCALE_NAMED.search(SENTENCE_BREAK.split(sentence.replace("\n", " "))[0])
    if not named:
        return False
    *low, high = (float(number) for number in named.groups() if number)
    scale = options.scale
    if low:
        return (low[0], high) != (scale.low, scale.high)
    return high not in (scale.high, scale.high - scale.low + 1)
