"""Settings of the statistics."""

from pydantic import Field

from respondiff.config.base import Section


class Margins(Section):
    """How far from its reference a figure may lie and still match."""


class Analysis(Section):
    seed: int = Field(default=0, ge=0, lt=2**31)
    resamples: int = Field(default=200, ge=0, le=10_000)
    """0 skips intervals."""
    margins: Margins = Margins()
