"""The codes that a variable, an alter attribute or an outcome may take."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import field_validator, model_validator

from respondiff.config.base import Code, Section, Text, number_if_spelled
from respondiff.config.spelling import fold


class Scale(Section):
    values: dict[float, Text] = {}
    """Code: label. Without `range`, these are the only legal codes."""
    range: tuple[float, float] | None = None
    """The lowest and highest legal code."""
    missing: list[Code] = []
    """Codes, labels or texts that mean "no answer"."""
    blank: float | None = None
    """The code that an empty cell stands for, as for a box that was not ticked."""
    nominal: bool = False
    """The codes are unordered categories."""

    @field_validator("values", mode="before")
    @classmethod
    def _each_code_once(cls, values: Any) -> Any:
        if isinstance(values, dict) and len(set(map(number_if_spelled, values))) < len(values):
            raise ValueError("two keys spell the same code. Keep one")
        return values

    @model_validator(mode="after")
    def _missing_is_off_the_scale(self) -> Self:
        """So that nothing takes "9: Refused" for the top of the scale."""
        for code, label in named(self.values, self.missing).items():
            self.missing = list(dict.fromkeys([*self.missing, code, label]))
            del self.values[code]
        return self

    @property
    def takes_several(self) -> bool:
        """Whether a cell may hold several choices, or a category that has no code."""
        return self.nominal

    @property
    def limits(self) -> tuple[float, float] | None:
        if self.range or not self.values:
            return self.range
        return min(self.values), max(self.values)


def named(labels: dict[float, str], names: Sequence[float | str]) -> dict[float, str]:
    """The entries whose code or label is among `names`."""
    wanted = {fold(name) if isinstance(name, str) else name for name in names}
    return {code: text for code, text in labels.items() if code in wanted or fold(text) in wanted}
