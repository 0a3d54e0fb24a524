"""What one run of `ask` did."""

from collections.abc import Iterator
from dataclasses import dataclass

from respondiff.asking.planning.backlog import Backlog
from respondiff.asking.planning.notices import notices
from respondiff.asking.run import Run
from respondiff.asking.spending.prices import dollars
from respondiff.errors import UserError


@dataclass(frozen=True)
class Receipt:
    calls: int
    cost_usd: float
    """Of this run's calls whose cost is known."""
    total_cost_usd: float | None
    """Of all that the studies have bought. Like the next three, None if the run was cut short."""
    planned: int | None
    answered: int | None
    due: int | None
    notices: list[str]
    """All of this in sentences, and what else the user should know."""


class AskStopped(UserError):
    """Something other than a cap kept requests from their replies. What was bought is saved."""

    def __init__(self, message: str, receipt: Receipt) -> None:
        super().__init__(message)
        self.receipt = receipt


class AskInterrupted(KeyboardInterrupt):
    def __init__(self, message: str, receipt: Receipt) -> None:
        super().__init__(message)
        self.receipt = receipt


def make_receipt(run: Run, left: Backlog | None) -> Receipt:
    allowance = run.allowance
    return Receipt(
        calls=allowance.calls,
        cost_usd=allowance.spent - allowance.assumed,
        total_cost_usd=sum(account.cost_usd for account in left.accounts) if left else None,
        planned=sum(line.planned for line in left.lines) if left else None,
        answered=sum(line.answered for line in left.lines) if left else None,
        due=sum(line.open for line in left.lines) if left else None,
        notices=[*_spending(run), *(_progress(run, left) if left else [])],
    )


def _spending(run: Run) -> Iterator[str]:
    allowance = run.allowance
    if not allowance.calls:
        return
    parts = [f"Made {allowance.calls:,} calls"]
    if run.unpriced + allowance.in_flight < allowance.calls:
        parts[0] += f" for {dollars(allowance.spent - allowance.assumed)}"
    if allowance.assumed:
        parts.append(f"calls that reported no usage add at most {dollars(allowance.assumed)}")
    elif run.unpriced:
        parts.append(f"{run.unpriced:,} have no known price")
    if allowance.in_flight:
        parts.append(f"{allowance.in_flight:,} have not come back, and may yet be billed")
    yield "; ".join(parts) + "."


def _progress(run: Run, left: Backlog) -> Iterator[str]:
    lines = left.lines
    if not lines:
        yield "Nothing to ask: no study plans a call."
        return
    answered, planned = sum(line.answered for line in lines), sum(line.planned for line in lines)
    yield f"{answered:,} of {planned:,} requests are answered."
    if due := left.due.total():
        yield f"{due:,} are still to ask{_why_not_sent(run)}."
    if run.options.batch:
        for target in dict.fromkeys(line.target for line in lines if line.answered < line.planned):
            if not target.has_batch_api and not target.is_free:
                yield f"{target} has no batch API: run `ask` without --batch for it."
    yield from notices(left)


def _why_not_sent(run: Run) -> str:
    if run.allowance.calls_left == 0:
        return ": the run reached --max-calls"
    if cost := run.allowance.unaffordable:
        return f": the rest of --budget cannot cover a call at its dearest, {dollars(cost)}"
    return ""
