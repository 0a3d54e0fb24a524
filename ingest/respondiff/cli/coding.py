"""Commands for checking models' labels against a researcher's own coders."""

from pathlib import Path

import click

from respondiff import load
from respondiff.cli.options import directory_argument


@click.command()
@directory_argument
@click.option(
    "--coder", "coders", metavar="NAME", multiple=True, required=True, help="Once for each coder."
)
@click.option(
    "--size",
    type=click.IntRange(1, 10_000),
    default=100,
    show_default=True,
    help="How many chains, and how many spans.",
)
def sheet(directory: Path, coders: tuple[str, ...], size: int) -> None:
    """Export a seeded sample of chains and spans for your own coders.

    The sheets go to each study's coding/ folder. One that exists is left as it is.
    """
    for each in load(directory).sheets(coders, size):
        if each.rows_written is None:
            click.echo(f"Kept {each.path}, which exists.")
        else:
            click.echo(f"Wrote {each.rows_written} {each.subject}s to {each.path}")


@click.command()
@directory_argument
def agreement(directory: Path) -> None:
    """Read the coders' sheets back, and show how far they and the models agree."""
    audit = load(directory)
    audit.build()
    with audit.connect() as con:
        rows = con.execute(
            "select study, subject, raters, statistic, estimate, items "
            "from fct_label_agreement order by all"
        ).fetchall()
    if not rows:
        click.echo("No item has two raters yet. Fill in a `respondiff sheet`, or add `annotators`.")
    for study, subject, raters, statistic, estimate, items in rows:
        name = {"jaccard": "mean pairwise Jaccard", "kappa": "Fleiss' kappa"}[statistic]
        figure = "undefined, as all labels are the same," if estimate is None else f"{estimate:.3f}"
        click.echo(f"{study}, {raters}: {name} {figure} on {items} {subject}s")


COMMANDS = [sheet, agreement]
