"""Settings of the statistics."""

from pydantic import Field

from respondiff.config.base import Section


class Margins(Section):
    """How far from its reference a figure may lie and still match."""

    distribution: float = Field(default=0.05, gt=0, lt=1)
    """Earth mover's distance per claim, as a share of the answer scale."""
    spread: float = Field(default=0.2, gt=0, lt=1)
    """The share by which the SD of the scores may be too small, or too large."""
    agreement: float = Field(default=0.1, gt=0, lt=1)
    """A correlation with the humans below this is no agreement."""
    coupling: float = Field(default=0.05, gt=0, lt=1)
    """Correlation between two outcomes."""
    predictability: float = Field(default=0.05, gt=0, lt=1)
    """R²."""
    block: float = Field(default=0.1, gt=0, lt=1)
    """Size of a block's slope gaps, in standard deviations of the human score."""
    subgroups: float = Field(default=0.05, gt=0, lt=1)
    """A subgroup's mean, as a share of the answer scale."""
    usefulness: float = Field(default=0.01, gt=0, lt=1)
    """R² added to a regression."""
    experiment: float = Field(default=0.02, gt=0, lt=1)
    """Movement of an answer beyond that of asking again, as a share of the answer scale."""
    effect: float = Field(default=0.25, gt=0, lt=1)
    """A treatment's effect, as a share of the human effect."""
    small_effect: float = Field(default=0.05, gt=0, lt=1)
    """The least that this margin can be, in standard deviations of the human score."""
    coverage: float = Field(default=0.9, ge=0, le=1)
    """An arm with a smaller share of usable answers says so in its verdicts."""


class Analysis(Section):
    seed: int = Field(default=0, ge=0, lt=2**31)
    resamples: int = Field(default=200, ge=0, le=2_000)
    """0 skips intervals."""
    margins: Margins = Margins()
