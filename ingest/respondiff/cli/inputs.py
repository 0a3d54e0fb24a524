"""`init` and `check`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from respondiff.cli.options import directory_argument
from respondiff.errors import UserError

if TYPE_CHECKING:
    from respondiff.checking import StudyCheck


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
    "--example", metavar="NAME", help="paper (the default), paper-models, twin-2k or argyle."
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
    from respondiff.drafting import scaffold

    given = {key: value for key, value in options.items() if value}
    if file is None:
        if outcomes or given:
            raise click.UsageError("--outcome, --sheet and --encoding go with --from.")
        scaffold.copy_example(example or "paper", directory)
        click.echo(f"Copied the example {example or 'paper'}. Next: respondiff run {directory}")
        return
    if example:
        raise click.UsageError("Give either --from or --example.")

    from respondiff.drafting.draft import draft_study

    scaffold.require_no_study(directory)
    scaffold.write_draft(directory, draft_study(file, directory, outcomes, given))
    step = "Read it through" if outcomes else "Choose its outcomes"
    click.echo(f"Drafted {directory / 'study.yml'}. {step}, then: respondiff check {directory}")


@click.command()
@directory_argument
def check(directory: Path) -> None:
    """Validate study.yml and the data, and list every problem."""
    from respondiff.checking import check_studies

    is_passed = True
    for study in check_studies(directory):
        click.echo(_describe(study), err=not study.is_passed)
        is_passed &= study.is_passed
    if not is_passed:
        raise UserError("Mend the errors above, then check again.")


def _describe(study: "StudyCheck") -> str:
    from respondiff.checks.results import describe_failures
    from respondiff.config.spelling import counted

    counts = study.counts | {"warnings": len(study.warnings)}
    figures = ", ".join(counted(count, noun.removesuffix("s")) for noun, count in counts.items())
    verdict = f"passes: {figures}" if study.is_passed else "fails its checks"
    return describe_failures(f"{study.name} {verdict}.", [*study.errors, *study.warnings])


COMMANDS = [init, check]
