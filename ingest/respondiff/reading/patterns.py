"""Builds patterns from lists. They run on plain text: lower case, straight quotes, single spaces.

Give every repeat a bound, as in `{0,40}`, unless the pattern only ever sees one short sentence.
"""

import re
from typing import NamedTuple


class Form(NamedTuple):
    """One way of saying something. A test checks that the pattern is found in its example."""

    name: str
    example: str
    pattern: str


def any_of(*lines: str) -> str:
    """A pattern for any of these phrases: plain text, with a comma and a space between them."""
    return f"(?:{'|'.join(re.escape(phrase) for line in lines for phrase in line.split(', '))})"


def any_form(forms: list[Form]) -> str:
    return f"(?:{'|'.join(form.pattern for form in forms)})"
