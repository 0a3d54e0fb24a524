"""The answers that a question allows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class AnswerScale:
    """A row of `int_scales`. `labels` runs beside `codes`."""

    codes: tuple[float, ...]
    labels: tuple[str, ...]
    low: float
    high: float
    has_range: bool
    allows_decimals: bool

    def allows(self, number: float) -> bool:
        if not self.has_range:
            return number in self.codes
        is_point = self.allows_decimals or number % 1 == 0 or number in self.codes
        return self.low <= number <= self.high and is_point
