"""Bytes to text."""

import re
from pathlib import Path

import charset_normalizer

from respondiff.errors import UserError

# Left to choose among all encodings, the library takes French Windows-1252 for cp1250.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp949", "euc_kr"]
# A survey is mostly digits, so the default 5 samples often miss all of its words.
SAMPLES = 1000


def read_text(path: Path, encoding: str | None) -> str:
    """With "\\n" for every kind of line ending."""
    candidates = [encoding] if encoding else ENCODINGS
    # A threshold of 1 keeps every encoding that decodes the file: tables of numbers look odd.
    matches = charset_normalizer.from_path(
        path, steps=SAMPLES, cp_isolation=candidates, threshold=1
    )
    match = max(matches, key=_is_no_accident, default=None)
    if match is None:
        tried = encoding or "UTF-8, UTF-16, Windows-1252 or Korean"
        raise UserError(f"It is not {tried} text. Save it as UTF-8, or name its `encoding`.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def _is_no_accident(match: charset_normalizer.CharsetMatch) -> tuple[bool, bool]:
    """With few words to go on, the library may rank a garbled reading above these."""
    names = match.could_be_from_charset
    return "utf_8" in names, "euc_kr" in names and bool(re.search("[가-힣]", str(match)))
