"""Gathers every answer that a text states."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from respondiff.reading import phrases
from respondiff.reading.fields import MARKED
from respondiff.reading.options import ENDS_CLAUSE, Mention, Options, first_and_last
from respondiff.reading.patterns import Form, any_form, any_of
from respondiff.reading.qualifiers import is_qualified

STATES = re.compile(phrases.STATES, re.MULTILINE)
CONCLUDES = re.compile(phrases.CONCLUDES)
ACTS = re.compile(phrases.ACTS)
TAKES_BACK = re.compile(phrases.TAKES_BACK)
IS_BEST = re.compile(phrases.IS_BEST)
OBJECT = re.compile(phrases.OBJECT)
OTHER_SUBJECT = re.compile(phrases.OTHER_SUBJECT)
UNSURE = re.compile(phrases.UNSURE)
DISOWNED = re.compile(any_form(phrases.DISOWNING))

# ---- Before a mention

LONGEST_LEAD = 160
BREAKS = [
    Form("stop", "she is old. ", r"(?<!e\.g)(?<!i\.e)[.!?]\s"),
    Form("line that is no heading", "she is old\n", r"(?<![:{\n])(?<!answer)\n"),
    Form("formal answer", "⟦5⟧", "⟧"),
]
SENTENCE_BREAK = re.compile(any_form(BREAKS))
LINE_START = re.compile("^", re.MULTILINE)
# Next to nothing: "(", "Option ", "A ".
OPENS = re.compile(r"""["'(\[{]{0,2}(?:(?:option|a) )?["'(\[]?""")
# "Given her age, a ".
OPENS_CLAUSE = re.compile(rf"(?:^|[,;]|\bso|\bthink){phrases.FILLER}")
# "Confidence:" on the line above.
HEADING = re.compile(r"(?!json|so|sure)\w+(?: \w+)?:\n")
MEASURE = any_of("of, from, between, is, was, at, as, has, score, scored, rated, age, aged")
COMPARISONS = [
    Form("rival", "better than a ", r"\b(?:than|not|instead of)(?: an?)? $"),
    Form("measure", "her trust is ", rf"\b{MEASURE} $"),
    Form("bracket", "her trust (", r"\($"),
]
COMPARED = re.compile(any_form(COMPARISONS))
ASIDES = [
    Form("other field", "close friends: ", r"^(?!.*\bbut\b).*[:=]"),
    Form("denial", "she would not go as far as ", r"\bnot\b|n't|\bnever\b"),
]
ASIDE = re.compile(any_form(ASIDES))

# ---- After a mention

# Nothing else on the line, bar a short remark in brackets.
ENDS_LINE = re.compile(r"""["')\]}]{0,2}(?: ?\([^()\n]{1,60}\))?[.!]?["']? ?(?:\n|$)""")
ENDS_SENTENCE = re.compile(r"""["')\]]{0,2}(?:[.!]|\n|$)""")
ENDS_TEXT = re.compile(r"""["')\]}.!\s]{0,6}\Z""")
# "Yes, I understand" answers the instructions, not the question.
ACKNOWLEDGES = any_of("understand, can help, can do, can answer")
REASONS = [
    Form("break", "- she trusts it", r"[.!;(\n]|- "),
    Form("because", ", because", r",? (?:because|since)\b"),
    Form("new clause", ", she would", rf", (?:i(?! {ACKNOWLEDGES})|s?he|they|th\w+|it)\b"),
]
GIVES_REASON = re.compile(rf"""["')\]]? ?{any_form(REASONS)}""")
FITS = any_of("is, fits, seems, feels, would, might, suits, instead, then, after all")
VERB = re.compile(rf" {FITS}\b")
# ". She" in "1. She is old".
LIST_ITEM = re.compile(r"[.):] ?[^\s.]")
# "5+", "5 or higher", "5 and up", "5?".
OPEN_ENDED = re.compile(r" ?\+| or\b| and (?:up|above)|\?")

# ---- Anywhere

# The requested form, echoed: "N", "<number>".
BLANK_FORM = re.compile(r"\W*(?:n|x|number|integer|int|label|your \w+)?\W*|<[^<>]*>")
# "Final answer: mostly accurate" overrules what came before, though it names no option.
FINAL_WORD = re.compile(r"(?:final|corrected|revised) answer: ?(?=[a-z])")
SCALES = [
    Form("from", "scale of 1 to 7", r"scale (?:of|from) (-?\d+)(?: \([^()]*\))? ?(?:to|-) ?(\d+)"),
    Form("range", "1-7 scale", r"(\d+)(?:-| to |-to-)(\d+) scale"),
    Form("points", "7-point scale", r"(\d{1,9})[- ]point scale"),
]
SCALE_NAMED = re.compile(rf"\bon (?:a|the) {any_form(SCALES)}")
# Between two lines of a list of options.
NEXT_LINE = re.compile(r"\W{0,2}\n(?:\d[^\n]*\n)*\W{0,2}")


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
        if not any(each.is_firm for each in inside):
            inside = [Statement(0, 0, math.nan, math.nan, True)]
        for each in inside:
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
        is_firm = is_firm and not is_unsure and not is_qualified(text, mention, options)
        yield Statement(mention.start, mention.end, low, high, is_firm)
    starts = {mention.start for mention in mentions}
    for final in first_and_last(FINAL_WORD.finditer(text)):
        if starts.isdisjoint(range(final.end(), final.end() + 40)):
            yield Statement(*final.span(), math.nan, math.nan, False)


def firmness(text: str, mention: Mention, lead: str) -> bool | None:
    """Whether a mention is a firm statement. None if it is no statement, like "3 friends"."""
    if is_numbering(text, mention):
        return None
    is_single = not mention.low < mention.high and not OPEN_ENDED.match(text, mention.end)
    if STATES.search(lead):
        if is_whole(text, mention) or IS_BEST.match(text, mention.end):
            return is_single and not OTHER_SUBJECT.match(lead)
        return False if mention.has_code or not is_single else None
    if opens_reply(text, mention, lead) or stands_alone(text, mention, lead):
        return is_single
    if IS_BEST.match(text, mention.end):
        return is_single and bool(OPENS_CLAUSE.search(lead))
    return False if is_second_thought(text, mention, lead) else None


def is_whole(text: str, mention: Mention) -> bool:
    return (mention.has_code and mention.has_label) or bool(ENDS_CLAUSE.match(text, mention.end))


def is_numbering(text: str, mention: Mention) -> bool:
    """As in "1. She is old", though a reply may well begin "5. She is old"."""
    start, end = mention.start, mention.end
    if mention.has_label or not LINE_START.match(text, start) or not LIST_ITEM.match(text, end):
        return False
    return (
        start > 0
        or mention.low == 1
        or f"\n{mention.low + 1:g}{text[end]} " in text[: end + 200].partition("\n1")[0]
    )


def opens_reply(text: str, mention: Mention, lead: str) -> bool:
    """As in "5, because", "Probably 5, as", "No. She" and "I strongly agree."."""
    if mention.start != len(lead):
        return False
    if mention.has_label and ACTS.search(lead):
        return bool(ENDS_SENTENCE.match(text, mention.end) or OBJECT.match(text, mention.end))
    if not (OPENS.fullmatch(lead) or CONCLUDES.match(lead)):
        return False
    return (
        is_whole(text, mention) if mention.has_code else bool(GIVES_REASON.match(text, mention.end))
    )


def stands_alone(text: str, mention: Mention, lead: str) -> bool:
    """As a sentence that ends a line, but not under a heading such as "Confidence:"."""
    is_sentence = OPENS.fullmatch(lead.rpartition("\n")[2]) or CONCLUDES.search(lead)
    return bool(is_sentence and ENDS_LINE.match(text, mention.end) and not HEADING.fullmatch(lead))


def is_second_thought(text: str, mention: Mention, lead: str) -> bool:
    """As in "Sorry, make that 6", or a number on which the reply ends."""
    start, end = mention.start, mention.end
    if not (is_whole(text, mention) or VERB.match(text, end)) or COMPARED.search(lead):
        return False
    if OPENS.fullmatch(lead) and ENDS_SENTENCE.match(text, end):
        return True
    is_last_word = mention.has_code and not ASIDE.search(lead) and ENDS_TEXT.match(text, end)
    return bool(is_last_word or TAKES_BACK.search(text, max(start - 60, 0), start))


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
        and NEXT_LINE.fullmatch(text, one.end, other.start)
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
