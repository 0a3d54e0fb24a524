"""The plan as users get it: what would be sent, to whom, and at what cost."""

from dataclasses import dataclass
from typing import Any

from respondiff.asking.planning.backlog import Backlog, Line
from respondiff.asking.planning.estimate import Estimate, estimate, total_cost
from respondiff.asking.planning.notices import notices, notices_before_asking
from respondiff.asking.planning.replacing import describe_replacement


@dataclass(frozen=True)
class PlannedArm:
    study: str
    name: str
    host: str
    planned: int
    answered: int
    due: int
    is_free: bool
    estimate: Estimate | None
    """None if nothing is due, or the calls have no tokens."""


@dataclass(frozen=True)
class Plan:
    arms: list[PlannedArm]
    calls: int
    cost_usd: tuple[float, float] | None
    """The least and the most, of the calls that have a price. None if none has."""
    unpriced_calls: int
    notices: list[str]
    edits: list[str]
    """What has made paid replies stale, where calls are due in their place."""
    samples: list[dict[str, Any]]


def make_plan(backlog: Backlog, is_batch: bool) -> Plan:
    due = [line for line in backlog.lines if line.due]
    return Plan(
        arms=[_arm(line, is_batch) for line in backlog.lines],
        calls=sum(line.due for line in due),
        cost_usd=total_cost(due, is_batch),
        unpriced_calls=sum(line.due for line in due if line.target.highest_rates is None),
        notices=[*notices_before_asking(due, is_batch), *notices(backlog)],
        edits=[describe_replacement(each, backlog, is_batch) for each in backlog.replacements],
        samples=backlog.samples,
    )


def _arm(line: Line, is_batch: bool) -> PlannedArm:
    return PlannedArm(
        study=line.target.study.name,
        name=line.name,
        host=line.target.host,
        planned=line.planned,
        answered=line.answered,
        due=line.due,
        is_free=line.target.is_free,
        estimate=estimate(line, is_batch) if line.due and line.kind != "trace" else None,
    )
