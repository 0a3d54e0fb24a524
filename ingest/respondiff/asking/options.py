"""What the user allows one run of `ask` to do."""

import math
from dataclasses import dataclass

from respondiff.errors import UserError

DEFAULT_CONCURRENCY = 16
MOST_CONCURRENCY = 512


@dataclass(frozen=True)
class AskOptions:
    max_calls: int | None = None
    budget: float | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    batch: bool = False
    yes: bool = False
    replace_stale: bool = False
    retry_rejected: bool = False
    keep_going: bool = False

    def __post_init__(self) -> None:
        if self.budget is not None and not 0 <= self.budget < math.inf:
            raise UserError("The budget must be a number of dollars, 0 or more.")
        if self.max_calls is not None and (self.max_calls < 0 or self.max_calls % 1):
            raise UserError("The most calls to make must be a whole number, 0 or more.")
        if self.concurrency not in range(1, MOST_CONCURRENCY + 1):
            raise UserError(f"The concurrency must be a whole number from 1 to {MOST_CONCURRENCY}.")

    @property
    def allows_spending(self) -> bool:
        return self.yes or self.max_calls is not None or self.budget is not None

    @property
    def lifted_holds(self) -> list[str]:
        """The values of `fct_requests.hold` whose requests are sent as if they were due."""
        lifted = {"outdated": self.replace_stale, "rejected": self.retry_rejected}
        return [hold for hold, is_lifted in lifted.items() if is_lifted]
