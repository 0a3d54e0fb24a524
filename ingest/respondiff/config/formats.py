"""How a profile is laid out in a prompt."""

from typing import Literal

from respondiff.config.base import Section


class Format(Section):
    detail: Literal["items", "composite"] = "items"
    order: list[str] = []
    """Blocks to put first, in this order."""
    omit: str | None = None
    """A block to leave out."""
    swap: str | None = None
    """A block to take from another respondent."""
