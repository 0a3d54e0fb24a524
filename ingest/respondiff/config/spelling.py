"""How names and codes are compared and written."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
TYPOGRAPHY = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u200b": "", "\ufeff": ""}
    | dict.fromkeys("\u2010\u2013\u2014\u2212", "-")
)


def fold(text: str) -> str:
    """Equal for texts that differ only in letter case, spacing or typography."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(TYPOGRAPHY).casefold().split())


def printable(text: str) -> str:
    """On one line, with no control characters, and accents in one form."""
    return " ".join(CONTROL.sub(" ", unicodedata.normalize("NFC", text)).split())


def code_text(code: float | str) -> str:
    """A whole number has no decimal point."""
    return code if isinstance(code, str) else repr(float(code)).removesuffix(".0")


def nearest(name: str, known: Iterable[str]) -> str | None:
    by_fold = {fold(each): each for each in known}
    matches = difflib.get_close_matches(fold(name), by_fold, n=1)
    return by_fold[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else lists some."""
    names = list(known)
    if match := nearest(name, names):
        return f"Did you mean `{match}`?"
    return f"Choose from {listing(names)}." if names else "There are none to choose from."


def listing(names: Iterable[str], most: int = 12) -> str:
    quoted = [f"`{printable(name[:60])}`" for name in names]
    rest = f" and {len(quoted) - most:,} more" if len(quoted) > most else ""
    return ", ".join(quoted[:most]) + rest


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Keys:
    """Makes plain keys from names, each once."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)

    def make(self, name: str) -> str:
        stem = re.sub(r"[\W_]+", "_", name.replace("{i}", "").lower()).strip("_") or "question"
        key, number = stem, 1
        while key in self.taken:
            number += 1
            key = f"{stem}_{number}"
        self.taken.add(key)
        return key
