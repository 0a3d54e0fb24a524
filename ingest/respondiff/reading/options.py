"""Finds where a text names an option: by its code, by its label, or by both."""

import math
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from respondiff.reading.patterns import Form, any_form, any_of
from respondiff.reading.phrases import CLAUSE_END, IS_BEST, LEANS, NUMBER_WORDS
from respondiff.reading.scale import AnswerScale
from respondiff.reading.wrapping import plain

# "5", "-0.5", "0,75", "1e-5".
NUMBER = r"[+-]?(?:\d++(?:[.,]\d++)*+|\.\d++)(?:e[+-]?\d{1,3})?"
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
# Chinese, Japanese and Korean put no space beside a word, so their letters are not among these.
LETTER = r"[0-9a-z_\u00c0-\u06ff]"
# What may stand between a code and its label.
JOINERS = [
    Form("punctuation", "=", r"[-=:.,(\[]|->"),
    Form("that is", ", i.e.", r", i\.e\.,?"),
    Form("meaning", ", which means", ",? " + any_of("which is, which means, meaning, for")),
]
BESIDE = rf"""["')\]]? ?{any_form(JOINERS)}? ?["']?"""
ENDS_CLAUSE = re.compile(CLAUSE_END)
PAIR_END = rf"{CLAUSE_END}|{IS_BEST}| to | or "
# ", leaning Republican" after "5 (Independent".
LEANING = re.compile(rf"\W{{1,3}}(?:\w{{1,20}}[ -])?(?:{LEANS}|slightly)\b[^.)\n]{{0,60}}")

OF = any_of("/, out of, of", "von, sur, de, su, van, из")
# " out of 7", " (of a possible 7)".
OUT_OF = re.compile(rf" ?\(?{OF} ?(?:a possible )?({NUMBER})\)?")
PERCENT = re.compile(r" ?(?:%|percent\b|per cent\b)")

MAYBE = any_of("maybe, perhaps, possibly")
OR = any_of("or, to, through", "oder, bis, ou, o, или", "或者, 或, または, 또는")
# What may stand between two options of which the reply does not choose one.
LINKS = [
    Form("sign", "-", r" ?[-/~⁄+&]"),
    Form("list", ",", rf",(?! (?:or|{MAYBE}) )| and"),
    Form(
        "choice",
        ", or maybe even",
        rf"[,.]? ?(?:- )?\(?(?P<choice>{OR}|{MAYBE})(?: {MAYBE}| even){{0,3}}",
    ),
]
ALTERNATIVE = re.compile(rf"""["']?[)\]]?{any_form(LINKS)} ?(?:an? )?["']?""")

# "It" and "all" tell no label from another.
SHORT_WORD = 3
# Of the numbers in a reply that runs on and on, a person too would read the first and the last.
MOST_AT_EACH_END = 1000


class Mention(NamedTuple):
    """`low` and `high` differ in "4 or 5". They are NaN where it fits no option: "4 out of 99"."""

    start: int
    end: int
    low: float
    high: float
    has_code: bool
    has_label: bool


class Options:
    """The ways of writing the options of one scale."""

    def __init__(self, scale: AnswerScale) -> None:
        self.scale = scale
        self.codes_by_label: dict[str, set[float]] = defaultdict(set)
        for code, label in zip(scale.codes, scale.labels, strict=True):
            for spelling in spellings(code, label):
                self.codes_by_label[spelling].add(code)
        for number, word in enumerate(NUMBER_WORDS):
            self.codes_by_label.setdefault(word, {number})
        longest_first = sorted(self.codes_by_label, key=len, reverse=True)
        any_label = "|".join(map(re.escape, longest_first))
        # A number on its own is a code, even where it is also some option's label.
        worded = "|".join(re.escape(each) for each in longest_first if not is_number(each))
        self.option = re.compile(
            rf"(?<!{LETTER})(?:(?P<label>{worded})(?!{LETTER}|[.,]\d)|(?P<code>{NUMBER}))"
        )
        self.its_label = re.compile(rf"{BESIDE}(?P<label>{any_label})(?={PAIR_END})")
        self.its_code = re.compile(rf"{BESIDE}(?P<code>{NUMBER})(?={PAIR_END})")
        # "5 Somewhat accurate" makes up a label in the manner of the scale's own.
        endings = "|".join(re.escape(each.split()[-1]) for each in longest_first if " " in each)
        self.made_up_label = re.compile(
            rf"(?: (?!or |to |is |are )[a-z]+){{1,3}} (?:{endings or '(?!)'})(?=\.?(?:\n|$))"
        )

    def mentions(self, text: str) -> Iterator[Mention]:
        end = 0
        for found in first_and_last(self.option.finditer(text)):
            if found.start() >= end:
                mention = self.with_alternative(text, self.mention(text, found))
                end = mention.end
                yield mention

    def without_labels(self, text: str) -> str:
        """Blanked out, so that positions stay."""
        for label in self.codes_by_label:
            if " " in label:
                text = text.replace(label, " " * len(label))
        return text

    def mention(self, text: str, found: re.Match[str]) -> Mention:
        code, label, end = found["code"], found["label"], found.end()
        fits = True
        if code and (unit := PERCENT.match(text, end)):
            fits, end = self.scale.high == 100, unit.end()
        elif code and (top := OUT_OF.match(text, end)):
            fits, end = self.number(top[1]) == self.scale.high, top.end()
        if code and (beside := self.its_label.match(text, end)):
            label, end = beside["label"], beside.end()
        elif label and (beside := self.its_code.match(text, end)):
            code, end = beside["code"], beside.end()
        elif code and (beside := self.made_up_label.match(text, end)):
            end = beside.end()
        meanings = self.codes_by_label[label] if label else {self.number(code)}
        if code and label:
            number = self.number(code)
            is_meant = number in meanings or self.leans_to(number, label, LEANING.match(text, end))
            meanings = {number} if is_meant else set()
        value = min(meanings) if fits and len(meanings) == 1 else math.nan
        return Mention(found.start(), end, value, value, bool(code), bool(label))

    def leans_to(self, code: float, label: str, leaning: re.Match[str] | None) -> bool:
        """With Independent at 4, "Independent, leaning Republican" describes 5, and not 3."""
        origin = min(self.codes_by_label[label])
        if not leaning or abs(code - origin) != 1:
            return False
        targets = self.hinted_at(leaning[0])
        return not targets or any((target > origin) == (code > origin) for target in targets)

    def hinted_at(self, words: str) -> set[float]:
        """The codes of longer labels whose last word is here: "Democrats" for "Strong Democrat"."""
        return {
            code
            for label, codes in self.codes_by_label.items()
            if " " in label and len(last := label.split()[-1]) > SHORT_WORD and last in words
            for code in codes
        }

    def with_alternative(self, text: str, first: Mention) -> Mention:
        link = ALTERNATIVE.match(text, first.end)
        if not link or not (found := self.option.match(text, link.end())):
            return first
        other = self.mention(text, found)
        # In "5, 2 of her friends agree" and "5 - no one doubts it" the second is no option.
        is_linked = " " not in link[0] or (link["choice"] and other.has_code)
        if not is_linked and not ENDS_CLAUSE.match(text, other.end):
            return first
        low, high = sorted([first.low, other.low])
        if math.isnan(low + high):
            low = high = math.nan
        return first._replace(end=other.end, low=low, high=high)

    def number(self, text: str) -> float:
        """Where a comma could mark thousands as well as decimals, the text is no number."""
        is_grouped = self.scale.high >= 1000 and THOUSANDS.fullmatch(text)
        if is_grouped and (not self.scale.allows_decimals or len(re.findall("[.,]", text)) > 1):
            text = text.replace(",", "")
        elif self.scale.allows_decimals and not is_grouped:
            text = text.replace(",", ".")
        try:
            number = float(text)
        except ValueError:
            return math.nan
        was_rounded = number % 1 == 0 and re.search(r"\.0*+[1-9]\d*+$", text)
        return math.nan if was_rounded and not self.scale.allows_decimals else number + 0.0


@lru_cache(maxsize=1024)
def options_of(scale: AnswerScale) -> Options:
    return Options(scale)


def spellings(code: float, label: str) -> set[str]:
    """A label that begins with its own code, as "7 - Very", may be given without it."""
    whole = plain(label).replace("\n", " ").strip("\"'").rstrip(". ")
    return {whole, re.sub(rf"^\(?{code:g}(?:[.:)] | [-=] )", "", whole)} - {""}


def is_number(text: str) -> bool:
    return bool(re.fullmatch(NUMBER, text))


def first_and_last(matches: Iterator[re.Match[str]]) -> list[re.Match[str]]:
    return [*islice(matches, MOST_AT_EACH_END), *deque(matches, MOST_AT_EACH_END)]
