"""Commands for what follows an audit: an estimate, and the size of the next study."""

from pathlib import Path

import click

from respondiff import load
from respondiff.cli.options import directory_argument
from respondiff.config.spelling import suggest
from respondiff.errors import UserError

SIMULATIONS = "select distinct arm from dim_arms where kind not in ('human', 'experiment')"


@click.command()
@directory_argument
@click.option(
    "--arm",
    metavar="KEY",
    help="The simulation to show, such as luna/original. [default: the one that is worth most]",
)
def estimate(directory: Path, arm: str | None) -> None:
    """Show the estimates, the best simulation, and what it was worth.

    Builds first if anything has changed. Makes no call.
    """
    from respondiff.cli.estimate_text import answers
    from respondiff.cli.summary import study_headings

    audit = load(directory)
    audit.build()
    with audit.connect() as con:
        arms = [name for (name,) in con.sql(SIMULATIONS).fetchall()]
        if arm and arm not in arms:
            raise UserError(f"`{arm}` is no simulation. {suggest(arm, arms)}")
        for study, heading in study_headings(con):
            click.echo("\n".join([heading, *answers(con, study, arm, toplines=True), ""]))


@click.command()
@directory_argument
@click.option(
    "--margin",
    type=float,
    metavar="X",
    help="The 95% margin of error to reach, in the outcome's units. [default: 3% of its scale]",
)
@click.option("--outcome", metavar="KEY", help="Plan for this outcome alone.")
@click.option(
    "--panel",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help="How many profiles there will be. [default: the study's panel, or ten for each human]",
)
def size(directory: Path, margin: float | None, outcome: str | None, panel: int | None) -> None:
    """Plan how many humans and simulations the next study needs.

    Builds first if anything has changed. Makes no call.
    """
    from respondiff.cli.size_text import describe_sizes

    sizes = load(directory).size(margin, outcome=outcome, panel=panel)
    click.echo("\n".join(describe_sizes(sizes)).lstrip("\n"))


COMMANDS = [estimate, size]
