"""The codes that a variable, an alter attribute or an outcome may take."""

from respondiff.config.base import Section


class Scale(Section):
    values: dict[float, str] = {}
    """Code: label. Without `range`, these are the only legal codes."""
    range: tuple[float, float] | None = None
    """The lowest and highest legal code."""
    missing: list[float | str] = []
    """Codes or texts that mean "no answer"."""
    nominal: bool = False
    """The codes are unordered categories."""

    @property
    def limits(self) -> tuple[float, float] | None:
        if self.range or not self.values:
            return self.range
        return min(self.values), max(self.values)
