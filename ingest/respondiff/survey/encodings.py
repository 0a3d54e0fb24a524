"""Bytes to text."""

from pathlib import Path

import charset_normalizer

from respondiff.errors import UserError

# Left to choose among all encodings, the library takes French Windows-1252 for cp1250.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp949"]


def read_text(path: Path, encoding: str | None) -> str:
    # A threshold of 1 accepts text however odd it looks: tables of numbers look odd.
    candidates = [encoding] if encoding else ENCODINGS
    match = charset_normalizer.from_path(path, cp_isolation=candidates, threshold=1).best()
    if match is None:
        tried = encoding or "UTF-8, UTF-16, Windows-1252 or Korean"
        raise UserError(f"It is not {tried} text. Save it as UTF-8, or name its `encoding`.")
    return str(match)
