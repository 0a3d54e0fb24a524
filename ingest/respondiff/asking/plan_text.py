"""Writes the plan for the terminal."""

from itertools import groupby
from textwrap import indent
from typing import Any

from respondiff.asking.backlog import Backlog, Line
from respondiff.asking.estimate import Estimate, estimate
from respondiff.asking.targets import TRACE

HEADER = ("arm", "host", "answered", "to ask", "input tokens", "output tokens", "cost")
COPY_NOTICES = {
    "format": "{study}: the format {name} is dropped, as its prompts are those of {same_as}.",
    "model": "{study}: {name} makes the same requests as {same_as}, so it shares those replies and "
    "joins no ensemble. For fresh draws, use `replicates`.",
}
TEXT_COLUMNS = 2


def describe_plan(backlog: Backlog, is_batch: bool) -> str:
    parts = []
    for name, lines in groupby(backlog.lines, lambda line: line.target.study.name):
        rows = [_row(line, estimate(line, is_batch)) for line in lines]
        parts.append(f"{name}\n{indent(_table([HEADER, *rows]), '  ')}\n")
    return "\n".join([*parts, *_totals(backlog, is_batch), *notices(backlog)])


def describe_samples(backlog: Backlog) -> str:
    return "\n".join(_sample(sample) for sample in backlog.samples)


def notices(backlog: Backlog) -> list[str]:
    """What the user should know, both before and after asking."""
    found = [COPY_NOTICES[copy["kind"]].format(**copy) for copy in backlog.copies]
    for stale in backlog.stale:
        unpriced = f", and {stale['unpriced']:,} of unknown price" if stale["unpriced"] else ""
        found.append(
            f"{stale['study']}: {stale['replies']:,} stale replies "
            f"({dollars(stale['cost_usd'])} paid{unpriced}) match no request of today's study. "
            "They are kept, and undoing the edit revives them."
        )
    for target, group in groupby(backlog.lines, lambda line: line.target):
        lines = list(group)
        if count := sum(line.truncated for line in lines):
            found.append(
                f"{target}: {count:,} replies were cut off at the limit of {target.token_limit} "
                "tokens. Raise `max_tokens` under `params`, and only those are asked again."
            )
        if count := sum(line.unusable for line in lines):
            found.append(
                f"{target}: {count:,} requests were refused, rejected or unreadable, and are not "
                "asked again. The table fct_calls has each attempt."
            )
        if count := sum(line.in_batches for line in lines):
            found.append(f"{target}: {count:,} requests are in open batches; `ask` collects them.")
        found += [
            f"{target.study.name}: the served model changed within {_name(line)}: "
            f"{_printable(', '.join(line.served_models))}."
            for line in lines
            if line.has_model_changed
        ]
    return found


def dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0.00005 <= amount < 0.1 else f"${amount:,.2f}"


def _totals(backlog: Backlog, is_batch: bool) -> list[str]:
    due = [(line, estimate(line, is_batch)) for line in backlog.lines if line.due]
    if not due:
        return ["Nothing to ask." if backlog.lines else "Nothing to ask: no study plans a call."]
    costs = [each.cost for _, each in due if each.cost]
    total = f"{sum(line.due for line, _ in due):,} calls to make"
    if all(line.target.is_free for line, _ in due):
        total += ", all free"
    elif costs:
        total += f", for about {_dollar_range(sum(c[0] for c in costs), sum(c[1] for c in costs))}"
    if unpriced := sum(line.due for line, each in due if each.cost is None):
        total += f"; {unpriced:,} have no known price, which `price` in study.yml can supply"
    lines = [f"{total}."]
    hosts = {line.target.host: None for line, _ in due if line.target.base_url and _tells(line)}
    if hosts:
        lines.append(f"Respondents' profiles, or reasoning about them, go to: {', '.join(hosts)}.")
    paid = [(line, each) for line, each in due if not line.target.is_free]
    if any(not each.is_observed for _, each in paid):
        lines.append(
            "Tokens marked ~ are guesses, and reasoning can fill the whole token limit. "
            "After a pilot (`ask --max-calls 100`), the plan uses observed usage."
        )
    if paid:
        attempts = max(line.target.model.attempts for line, _ in paid)
        lines.append(f"An unreadable reply is asked for again, up to {attempts} attempts in all.")
    return lines


def _tells(line: Line) -> bool:
    return line.kind in ("survey", "mention")


def _name(line: Line) -> str:
    return line.arm or "" if line.kind == "survey" else f"{line.target.key} ({line.kind})"


def _row(line: Line, estimated: Estimate) -> tuple[str, ...]:
    counts = (_name(line), line.target.host, f"{line.answered:,}/{line.planned:,}", f"{line.due:,}")
    if not line.due:
        return (*counts, "", "", "")
    if line.target.key == TRACE:
        return (*counts, "", "", "free")
    mark = "" if estimated.is_observed else "~"
    output = " to ".join(dict.fromkeys(f"{tokens:,}" for tokens in estimated.output_tokens))
    cost = _dollar_range(*estimated.cost) if estimated.cost else "unknown"
    tokens = (f"{mark}{estimated.input_tokens:,}", f"{mark}{output}")
    return (*counts, *tokens, "free" if line.target.is_free else cost)


def _dollar_range(low: float, high: float) -> str:
    return " to ".join(dict.fromkeys((dollars(low), dollars(high))))


def _table(rows: list[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if position < TEXT_COLUMNS else cell.rjust(width)
            for position, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )


def _sample(sample: dict[str, Any]) -> str:
    title = ", ".join(filter(None, (sample["study"], sample["kind"], sample["arm"])))
    about = f", respondent {sample['respondent_id']}" if sample["respondent_id"] else ""
    messages = [
        f"  [{role}]\n{indent(text, '  ')}\n"
        for role in ("system", "user")
        if (text := sample[f"{role}_message"])
    ]
    return _printable("".join([f"Sample prompt ({title}{about})\n", *messages]))


def _printable(text: str) -> str:
    """Control characters from a survey file or a server must not steer the terminal."""
    return "".join(c if c.isprintable() or c.isspace() else "\ufffd" for c in text)
