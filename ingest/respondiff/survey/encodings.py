"""Bytes to text."""

from pathlib import Path

import charset_normalizer

from respondiff.errors import UserError

# Left to choose among all encodings, the library takes French Windows-1252 for cp1250.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp949"]
# A survey is mostly digits, so the default 5 samples often miss all of its words.
SAMPLES = 1000


def read_text(path: Path, encoding: str | None) -> str:
    """With "\\n" for every kind of line ending."""
    candidates = [encoding] if encoding else ENCODINGS
    # A threshold of 1 keeps every encoding that decodes the file: tables of numbers look odd.
    matches = charset_normalizer.from_path(
        path, steps=SAMPLES, cp_isolation=candidates, threshold=1
    )
    # Valid UTF-8 is no accident, but the library may rank a garbled reading above it.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        tried = encoding or "UTF-8, UTF-16, Windows-1252 or Korean"
        raise UserError(f"It is not {tried} text. Save it as UTF-8, or name its `encoding`.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")
