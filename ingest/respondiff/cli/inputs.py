"""`init` and `check`."""

from pathlib import Path

import click

from respondiff import load
from respondiff.cli.options import directory_argument
from respondiff.errors import UserError


@click.command()
@directory_argument
@click.option(
    "--from",
    "file",
    metavar="FILE",
    type=click.Path(exists=True, path_type=Path),
    help="A survey file, or the folder of a Network Canvas export.",
)
@click.option(
    "--example",
    metavar="NAME",
    help="paper (the default), paper-models, twin-2k, twin-2k-defaults, argyle or anes-vote.",
)
@click.option(
    "--outcome",
    "outcomes",
    metavar="COLUMN",
    multiple=True,
    help="With --from: a column to ask models, or a battery such as 'belief_*'. May be repeated.",
)
@click.option("--sheet", help="With --from: the sheet of a workbook.")
@click.option("--encoding", help="With --from: a text encoding that is not recognised.")
def init(
    directory: Path,
    file: Path | None,
    example: str | None,
    outcomes: tuple[str, ...],
    **options: str | None,
) -> None:
    """Draft a study from a survey file, or copy an example.

    Never overwrites.
    """
    from respondiff import api

    given = {key: value for key, value in options.items() if value}
    if file is None:
        if outcomes or given:
            raise click.UsageError("--outcome, --sheet and --encoding go with --from.")
        api.copy_example(directory, example or "paper")
        click.echo(f"Copied the example {example or 'paper'}. Next: respondiff run {directory}")
        return
    if example:
        raise click.UsageError("Give either --from or --example.")

    api.draft(directory, file, outcomes, **given)
    step = "Read it through" if outcomes else "Choose its outcomes"
    click.echo(f"Drafted {directory / 'study.yml'}. {step}, then: respondiff check {directory}")


@click.command()
@directory_argument
def check(directory: Path) -> None:
    """Validate study.yml and the data, and list every problem."""
    from respondiff.checking import CheckFailed

    try:
        studies = load(directory).check()
    except CheckFailed as failure:
        studies = failure.studies
    for study in studies:
        click.echo(study, err=not study.is_passed)
    if not all(study.is_passed for study in studies):
        raise UserError("Mend the errors above, then check again.")


COMMANDS = [init, check]
