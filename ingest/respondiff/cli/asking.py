"""`plan` and `ask`."""

import functools
import math
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from respondiff.asking.options import DEFAULT_CONCURRENCY, AskOptions
from respondiff.cli.options import directory_argument


def _finite(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise click.BadParameter("must be a number of dollars.")
    return value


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
        callback=_finite,
        metavar="USD",
        help="Spend at most this much in this run.",
    )
    @click.option("--yes", is_flag=True, help="Make every call, with no cap and no confirmation.")
    @click.option(
        "--concurrency",
        type=click.IntRange(1, 512),
        default=DEFAULT_CONCURRENCY,
        show_default=True,
        metavar="N",
        help="Calls in flight at once, for each provider.",
    )
    @click.option("--batch", is_flag=True, help="Use OpenAI's Batch API: half price, within a day.")
    @functools.wraps(command)
    def with_options(*args: Any, **values: Any) -> None:
        options = AskOptions(**{field.name: values.pop(field.name) for field in fields(AskOptions)})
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
    from respondiff.asking.ask import show_plan
    from respondiff.workspace import open_workspace

    show_plan(open_workspace(directory), batch, samples)


@click.command()
@directory_argument
@ask_options
def ask(directory: Path, options: AskOptions) -> None:
    """Send the requests that have no reply yet. Running it again resumes.

    Calls that may cost money need --budget, --max-calls, --yes or a confirmation.
    """
    from respondiff.asking.ask import ask as ask_workspace
    from respondiff.workspace import open_workspace

    ask_workspace(open_workspace(directory), options)


COMMANDS = [plan, ask]
