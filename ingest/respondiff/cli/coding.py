"""Commands for checking models' labels against a researcher's own coders."""

import re
from pathlib import Path

import click

from respondiff.cli.options import directory_argument
from respondiff.errors import UserError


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
    import duckdb

    from respondiff.tracing.files import SUBJECTS, coder_of, sheet_files, sheet_path
    from respondiff.tracing.sheet_writing import sample_rows, write_sheet
    from respondiff.warehouse.pipeline import build
    from respondiff.workspace import open_workspace

    for coder in coders:
        if not re.fullmatch(r"[\w-]{1,60}", coder):
            raise UserError(f"`{coder}` is to name a file. Use only letters, digits, - and _.")
    workspace = open_workspace(directory)
    with duckdb.connect(build(workspace), read_only=True) as con:
        samples = [
            (study, subject, rows)
            for study in workspace.studies
            for subject in SUBJECTS
            if (rows := sample_rows(con, study, subject, size))
        ]
    if not samples:
        raise UserError(
            "There is nothing to code. Ask a model with `reasoning: cot`, or add a `corpus`."
        )
    for study, subject, rows in samples:
        for coder in coders:
            existing = {coder_of(path): path for path in sheet_files(study, subject)}
            if coder in existing:
                click.echo(f"Kept {existing[coder]}, which exists.")
                continue
            path = sheet_path(study, subject, coder)
            write_sheet(path, study, subject, rows)
            click.echo(f"Wrote {len(rows)} {subject}s to {path}")


@click.command()
@directory_argument
def agreement(directory: Path) -> None:
    """Read the coders' sheets back, and show how far they and the models agree."""
    import duckdb

    from respondiff.warehouse.pipeline import build
    from respondiff.workspace import open_workspace

    with duckdb.connect(build(open_workspace(directory)), read_only=True) as con:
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
