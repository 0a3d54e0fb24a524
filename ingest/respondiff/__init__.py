"""Audit LLM-simulated survey respondents against the real ones. Start with `load`."""

from os import PathLike
from typing import TYPE_CHECKING

from respondiff.errors import UserError

if TYPE_CHECKING:
    from respondiff.api import Audit

__all__ = ["UserError", "load"]


def load(directory: str | PathLike[str]) -> Audit:
    """Open a study's folder, or a folder of study folders."""
    from respondiff.api import Audit  # Late, so that `respondiff --help` is instant.

    return Audit(directory)
