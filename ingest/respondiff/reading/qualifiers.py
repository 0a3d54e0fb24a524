"""Notices when the rest of a sentence changes an option's meaning, or turns it round."""

import re

from respondiff.reading.options import ENDS_CLAUSE, Mention, Options
from respondiff.reading.patterns import Form, any_form, any_of
from respondiff.reading.phrases import IS_BEST, LEANS

LONGEST_REST = 200
BUT = any_of("but, though, although, however, yet, except, whereas, that said")
BECAUSE = any_of("because, since, as, given")
PRONOUN = any_of("i, she, he, they, it, this, that, the, her, his, my")
# A reason may say anything. The next sentence counts only if it goes on with the thought.
END_OF_REST = re.compile(rf"[\n⟦]|\b(?:because|since)\b|[.!?] (?!{BUT}\b|{LEANS}\b)")

LIMIT = any_of("at most, at least, at best, at worst, or more, or less, not really, not at all")
CONDITION = any_of("only if, only when, unless, provided that")
NO_CONDITION = any_of("i had to, you, forced, pressed, asked, anything")
OF_ANY_OPTION = [
    Form("limit", " (at most)", rf"^\W+{LIMIT}(?:[.,!)]|$)"),
    Form("condition", ", but only if she trusts it", rf"^\W+(?:but )?{CONDITION}\b"),
    Form("supposition", ", if it were true", rf"^\W+if (?!{NO_CONDITION}\b)"),
    Form(
        "rejection", " - no, that's too high", r"^\W+(?:no, )?(?:that's |that is )?too (?:high|low)"
    ),
    Form("move", ", but she would go lower", rf"\b{BUT}\b.*\b(?:go|goes|be) (?:higher|lower)\b"),
]
# Doubt leaves a label standing: "though I can't be sure", "though not impossible".
MERE_DOUBT = (
    r"(?:(?:i'm|i am|i can't be|i cannot be) (?:not )?(?:\w+ly )?(?:sure|certain)"
    r"|not (?:impossible|certain|definitely|strongly|entirely|completely))"
)
# "Even though", "can't help but" and "anything but" turn nothing round.
NO_IDIOM = "(?<!even )(?<!help )(?<!thing )"
DEGREE = any_of("strongly, somewhat, slightly, mildly, partly, barely, hardly, sort of, kind of")
# Labels are everyday words, so they are more easily bent than codes.
OF_A_LABEL = [
    Form(
        "turn",
        ", it's funny, but i wouldn't share it",
        rf"{NO_IDIOM}\b{BUT} (?!{MERE_DOUBT})|\b{BUT},",
    ),
    Form("leaning", ", closer to the democrats", rf"\b{LEANS}\b"),
    Form("degree", " - somewhat", rf"^\W+{DEGREE}\b"),
    Form(
        "gloss", " (formerly)", rf"""^["']? ?\((?!(?:{PRONOUN}|{BECAUSE})\b|\w+:|option|code|$)"""
    ),
]
QUALIFIES_CODE = re.compile(any_form(OF_ANY_OPTION))
QUALIFIES_LABEL = re.compile(any_form(OF_ANY_OPTION + OF_A_LABEL))
WOULD_NOT = r"\b(?:i|s?he|they)(?: wouldn't| won't|(?: would|'d| will) (?:not|never))"
# "Yes, it's funny. I wouldn't share it."
YES_THAT_DENIES = re.compile(rf"yes\b[^\n]{{0,100}}{WOULD_NOT}(?: \w+ (?:it|this|that)\b|[.!]|$)")
# " - Democrat" after "Independent".
NEXT_WORD = re.compile(r"\W+\w+")

BRACKET = re.compile(r" ?\([^()\n]{0,80}\)")
END_OF_BRACKET = re.compile(r"""["']?\)""")
LINK = any_of("in, on, for, to, with, at, from, when, while, if, and, out of, best")
# After a bracket, any other word takes the number for its own: "6 (six) people".
ANOTHER_WORD = re.compile(rf"(?!{IS_BEST}) (?!(?:{LINK}|{PRONOUN})\b|\w+:)[a-z]")


def is_qualified(text: str, mention: Mention, options: Options) -> bool:
    after = text[mention.end : mention.end + LONGEST_REST]
    rest = END_OF_REST.split(after, maxsplit=1)[0]
    if mention.has_code:
        return bool(QUALIFIES_CODE.search(rest)) or runs_on_after_bracket(text, mention)
    next_word = NEXT_WORD.match(rest)
    if next_word and options.hinted_at(next_word[0]) - {mention.low}:
        return True
    return bool(QUALIFIES_LABEL.search(rest) or YES_THAT_DENIES.match(text, mention.start))


def runs_on_after_bracket(text: str, mention: Mention) -> bool:
    is_open = "(" in text[mention.start : mention.end]
    bracket = (END_OF_BRACKET if is_open else BRACKET).match(text, mention.end)
    if not bracket:
        return False
    return bool(ANOTHER_WORD.match(text, bracket.end())) and not ENDS_CLAUSE.match(
        text, bracket.end()
    )
