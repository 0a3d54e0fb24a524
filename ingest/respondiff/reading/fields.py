"""Turns JSON, however loosely written, and other formal notations into prose.

A value that is given as the answer is put between ⟦ and ⟧. Reasoning and other fields are dropped.
"""

import re

from respondiff.reading.phrases import ANSWER
from respondiff.reading.wrapping import plain

MARKED = re.compile(r"⟦([^⟦⟧]*+)⟧")

# Models leave quotes unescaped, so a string ends only at a quote after which JSON could go on.
FIELD = re.compile(
    r"""
    (?: (?<!\\)["'](?P<key>\w[\w -]{0,40}+)["']
      | (?<=\{)\s?(?P<first_key>\w{1,40}+)
      | (?<=,)\s?(?P<later_key>\w{1,40}+)(?=:\s?["'][^\n{}]{0,2000}+\s?\}) )
    \s?:\s?
    (?: (?P<quote>["']) (?P<string>(?:[^"'\\]++|\\.?|(?!(?P=quote)(?:
            ,?\s?(?:[}\]]|//|/\*|\#|\Z|["'][\w -]{1,40}+["']\s?:) | [,\n]\s?\w{1,40}+:
        ))["'])*+) ["']?
      | (?P<list>\[[^\[\]{}]*+\])
      | (?P<bare>(?:[^,{}\n/\#"]|,(?=\ ?\d)|/(?![/*])){0,200}+) )
    """,
    re.VERBOSE | re.DOTALL,
)
ANSWER_KEY = re.compile(
    r"(?!initial|first|previous|alternat|example|possible|other|can|has|is|reason|why)"
    rf"[\w -]*{ANSWER}"
)
# These must agree with an answer, if they hold an option.
OPTION_KEY = re.compile(
    r"(?:(?:final|answer|selected|chosen|my)[_ ]?)?(?:response|rating|choice|option|label)"
    r"|answer[_ ]?(?:code|number|value|text)|final"
)
# These give the answer where no key is called that.
STAND_IN_KEY = re.compile(
    r"(?:(?:final|selected|chosen|predicted|respondent|accuracy|belief|likelihood)[_ ]?)?"
    r"(?:response|rating|choice|option|score|value|result|selection|prediction|output|reply|number"
    r"|n|ans|vote|verdict|decision|accuracy|belief|likelihood|agreement|sharing|direction)"
)
REMARK_KEY = re.compile(r"note|error|refusal|disclaimer|warning|message|correction")
OTHER_NOTATION = re.compile(
    r"\\(?:boxed|fbox)\{(?P<boxed>[^{}⟦]*+)\}"
    r"|<(?P<tag>(?:final_)?answer|response|rating)>(?P<tagged>[^<{⟦]*+)</(?P=tag)>"
)
ESCAPE = re.compile(r"\\u([0-9a-f]{4})|\\(.)")


def mark_answers(text: str) -> str:
    has_answer_key = any(ANSWER_KEY.fullmatch(key_of(field)) for field in fields_with_values(text))

    def rewrite(field: re.Match[str]) -> str:
        key, value = key_of(field), value_of(field)
        if ANSWER_KEY.fullmatch(key) or (not has_answer_key and STAND_IN_KEY.fullmatch(key)):
            return f"⟦{value}⟧" if value else ""
        if OPTION_KEY.fullmatch(key):
            return f"\n{value}\n"
        is_prose = field["bare"] and " " in value
        return f" {key}: {value};" if is_prose or REMARK_KEY.fullmatch(key) else ""

    text = FIELD.sub(rewrite, text)
    return OTHER_NOTATION.sub(lambda found: f"⟦{found['boxed'] or found['tagged'] or ''}⟧", text)


def fields_with_values(text: str) -> list[re.Match[str]]:
    return [field for field in FIELD.finditer(text) if field["bare"] != ""]


def key_of(field: re.Match[str]) -> str:
    return field["key"] or field["first_key"] or field["later_key"]


def value_of(field: re.Match[str]) -> str:
    if field["list"]:
        return "a list"
    if field["quote"]:
        return plain(ESCAPE.sub(unescape, field["string"])) or "nothing"
    return field["bare"].strip()


def unescape(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else {"n": "\n", "t": " "}.get(escape[2], escape[2])
