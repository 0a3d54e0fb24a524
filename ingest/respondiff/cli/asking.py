"""`plan` and `ask`."""

import functools
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from respondiff import load
from respondiff.asking.options import DEFAULT_CONCURRENCY, MOST_CONCURRENCY, AskOptions
from respondiff.cli.options import directory_argument
from respondiff.errors import UserError


def ask_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options of `ask` to a command, which receives them as `options: AskOptions`."""

    @click.option(
        "--max-calls",
        type=click.IntRange(min=0),
        metavar="N",
        help="Make at most N calls in this run, retries included.",
    )
    @click.option(
        "--budget",
        type=click.FloatRange(min=0),
        metavar="USD",
        help="Spend at most this much in this run.",
    )
    @click.option("--yes", is_flag=True, help="Make every call, with no cap and no confirmation.")
    @click.option(
        "--concurrency",
        type=click.IntRange(1, MOST_CONCURRENCY),
        default=DEFAULT_CONCURRENCY,
        show_default=True,
        metavar="N",
        help="Calls in flight at once, for each provider.",
    )
    @click.option("--batch", is_flag=True, help="Use OpenAI's Batch API: half price, within a day.")
    @click.option(
        "--replace-stale",
        is_flag=True,
        help="Buy replacements for replies that an edit, or an upgrade, has made stale.",
    )
    @click.option(
        "--retry-rejected", is_flag=True, help="Also send the requests that a server rejected."
    )
    @click.option(
        "--keep-going", is_flag=True, help="Do not stop a model whose replies are mostly unusable."
    )
    @functools.wraps(command)
    def with_options(*args: Any, **values: Any) -> None:
        try:
            options = AskOptions(
                **{each.name: values.pop(each.name) for each in fields(AskOptions)}
            )
        except UserError as error:
            raise click.UsageError(str(error)) from None
        command(*args, options=options, **values)

    return with_options


@click.command()
@directory_argument
@click.option("--batch", is_flag=True, help="Price the calls as `ask --batch` would make them.")
@click.option(
    "--samples",
    type=click.IntRange(min=0),
    default=1,
    show_default=True,
    metavar="N",
    help="Show a sample prompt for N arms of each study.",
)
def plan(directory: Path, batch: bool, samples: int) -> None:
    """Show what `ask` would send, to whom, and at what cost. Makes no call."""
    from respondiff.cli.plan_text import describe_plan

    click.echo(describe_plan(load(directory).plan(batch=batch, samples=samples), with_edits=True))


@click.command()
@directory_argument
@ask_options
def ask(directory: Path, options: AskOptions) -> None:
    """Send the requests that have no reply yet. Running it again resumes.

    Calls that may cost money need --budget, --max-calls, --yes or a confirmation.
    """
    from respondiff.cli.terminal import ask_at_terminal

    ask_at_terminal(load(directory), options)


COMMANDS = [plan, ask]
