"""Makes sure that the user means to spend."""

import sys

import click

from respondiff.asking.backlog import Backlog
from respondiff.asking.options import AskOptions
from respondiff.asking.plan_text import describe_plan
from respondiff.asking.targets import Target
from respondiff.errors import UserError


def require_consent(backlog: Backlog, options: AskOptions, approved: set[Target]) -> None:
    """Show the plan when it has a target that is new in this run, and add those to `approved`."""
    new = [target for target in backlog.due if target not in approved]
    if not new:
        return
    click.echo(describe_plan(backlog, options.batch))
    unpriced = [target for target in new if target.highest_rates is None]
    if unpriced and options.budget is not None:
        raise UserError(
            f"--budget cannot be kept, because {unpriced[0].place} has no known price. Give it "
            "`price: {input: ..., output: ...}` in USD per million tokens (0 if it is free), "
            "or cap the run with --max-calls instead."
        )
    paid = [target for target in new if not target.is_free]
    if paid and not options.allows_spending and not _is_confirmed():
        raise UserError(
            f"No call was made to {', '.join(map(str, paid))}, because it may cost money. Pass "
            "--budget USD or --max-calls N to cap the run, or --yes to make every call. "
            "For a server that is free, set `price: {input: 0, output: 0}`."
        )
    approved.update(new)


def _is_confirmed() -> bool:
    is_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
    return is_terminal and click.confirm("Make these calls?")
