"""Randomised manipulations, and their conditions."""

from pydantic import Field

from respondiff.config import limits
from respondiff.config.base import Code, Section, Text
from respondiff.config.scale import Scale, named


class Treatment(Section):
    label: Text
    column: Text | None = None
    """Each respondent's condition. Without it, everyone is simulated in every condition."""
    values: dict[float, Text] = Field(max_length=limits.CONDITIONS)
    """Code: the condition's name."""
    missing: list[Code] = []
    """Codes or texts of those who were in no condition."""
    control: Code
    """The condition that the others are compared with."""
    text: dict[float, str] = {}
    """Code: what that condition was shown, or "" for nothing. Needed to ask a model."""
    adjust: list[str] = []
    """Variables of the profile that were measured beforehand, to use as covariates."""

    @property
    def scale(self) -> Scale:
        return Scale(values=self.values, missing=self.missing)

    @property
    def control_code(self) -> float | None:
        return next(iter(named(self.scale.values, [self.control])), None)
