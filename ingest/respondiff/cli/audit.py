"""Commands that compute the findings and hand them out."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from respondiff import load
from respondiff.cli.asking import ask_options
from respondiff.cli.options import directory_argument
from respondiff.cli.report import how_to_open
from respondiff.errors import UserError

if TYPE_CHECKING:
    from respondiff.asking.options import AskOptions


def _use_scheduler(_context: click.Context, _option: click.Parameter, address: str | None) -> None:
    if address:
        from respondiff_stats.workers import SchedulerError, check_scheduler

        try:
            check_scheduler(address)
        except SchedulerError as error:
            raise UserError(str(error)) from None
        os.environ["RESPONDIFF_SCHEDULER"] = address


scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    envvar="RESPONDIFF_SCHEDULER",
    expose_value=False,
    callback=_use_scheduler,
    help="Run the fits on this Dask scheduler's workers.",
)


@click.command()
@directory_argument
@scheduler_option
def build(directory: Path) -> None:
    """Load the files and compute the findings with dbt.

    Writes DIR/warehouse.duckdb, and never calls an LLM.
    """
    from respondiff.cli.caveats import caveats

    audit = load(directory)
    click.echo(f"Built {audit.build()}")
    with audit.connect() as con:
        for study, why in caveats(con):
            click.echo(f"{study}: {why}", err=True)


@click.command()
@directory_argument
@ask_options
@scheduler_option
def run(directory: Path, options: AskOptions) -> None:
    """Check, ask, build and report, then show the main findings."""
    from respondiff.cli.summary import data_warnings, main_findings
    from respondiff.cli.terminal import ask_at_terminal

    audit = load(directory)
    with audit.connect(findings=False) as con:
        for warnings in data_warnings(con):
            click.echo(warnings, err=True)
    ask_at_terminal(audit, options)
    audit.build()
    with audit.connect() as con:
        findings = "\n".join(main_findings(con))
    try:
        report_dir = audit.report()
    finally:
        # The findings stand even if the report's one-off install fails.
        click.echo(f"{findings}\n")
    click.echo(how_to_open(directory, report_dir))


@click.command()
@directory_argument
def export(directory: Path) -> None:
    """Write the findings as CSV and LaTeX, with a manifest.

    The files go to DIR/export. Builds first if anything has changed.
    """
    click.echo(f"Wrote {load(directory).export()}")


COMMANDS = [build, run, export]
