"""Writes the plan for the terminal."""

from itertools import groupby
from textwrap import indent
from typing import Any

from respondiff.asking.planning.plan import Plan, PlannedArm
from respondiff.asking.spending.prices import dollar_range
from respondiff.cli.tables import table

HEADINGS = ("arm", "host", "answered", "to ask", "input tokens", "output tokens", "cost")


def describe_plan(plan: Plan, with_edits: bool = False) -> str:
    tables = [
        f"{study}\n{table(HEADINGS, map(_row, arms))}\n"
        for study, arms in groupby(plan.arms, lambda arm: arm.study)
    ]
    edits = plan.edits if with_edits else []
    return "\n".join([*map(_sample, plan.samples), *tables, _total(plan), *plan.notices, *edits])


def _total(plan: Plan) -> str:
    if not plan.calls:
        return "Nothing to ask." if plan.arms else "Nothing to ask: no study plans a call."
    total = f"{plan.calls:,} calls to make"
    if all(arm.is_free for arm in plan.arms if arm.due):
        total += ", all free"
    elif plan.cost_usd:
        total += f", for about {dollar_range(*plan.cost_usd)}"
    if unpriced := plan.unpriced_calls:
        total += f"; {unpriced:,} have no known price, which `price` in study.yml can supply"
    return f"{total}."


def _row(arm: PlannedArm) -> tuple[str, ...]:
    counts = (arm.name, arm.host, f"{arm.answered:,}/{arm.planned:,}", f"{arm.due:,}")
    if not (estimate := arm.estimate):
        return (*counts, "", "", "free" if arm.due else "")
    mark = "" if estimate.is_observed else "~"
    output = " to ".join(dict.fromkeys(f"{tokens:,}" for tokens in estimate.output_tokens))
    cost = dollar_range(*estimate.cost) if estimate.cost else "unknown"
    tokens = (f"{mark}{estimate.input_tokens:,}", f"{mark}{output}")
    return (*counts, *tokens, "free" if arm.is_free else cost)


def _sample(sample: dict[str, Any]) -> str:
    title = ", ".join(filter(None, (sample["study"], sample["kind"], sample["arm"])))
    about = f", respondent {sample['respondent_id']}" if sample["respondent_id"] else ""
    messages = [
        f"  [{role}]\n{indent(text, '  ')}\n"
        for role in ("system", "user")
        if (text := sample[f"{role}_message"])
    ]
    text = "".join([f"Sample prompt ({title}{about})\n", *messages])
    # Control characters from a survey file must not steer the terminal.
    return "".join(c if c.isprintable() or c.isspace() else "\ufffd" for c in text)
