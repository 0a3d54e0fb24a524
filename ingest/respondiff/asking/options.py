"""What the user allows one run of `ask` to do."""

from dataclasses import dataclass

DEFAULT_CONCURRENCY = 16


@dataclass(frozen=True)
class AskOptions:
    max_calls: int | None = None
    budget: float | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    batch: bool = False
    yes: bool = False

    @property
    def allows_spending(self) -> bool:
        return self.yes or self.max_calls is not None or self.budget is not None
