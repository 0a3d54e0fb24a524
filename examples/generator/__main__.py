"""Rewrites the data files of the bundled example, or writes a variant of it elsewhere."""

from pathlib import Path

import click

from examples.generator import PAPER_DIR, STUDIES, generate, write_study


@click.command()
@click.option("--to", "directory", type=click.Path(path_type=Path), help="A new folder to fill.")
@click.option("--respondents", type=click.IntRange(min=1), help="Default: as in the paper.")
@click.option("--seed", type=click.IntRange(min=0), default=0)
def main(directory: Path | None, respondents: int | None, seed: int) -> None:
    """Generate the paper's three surveys, with synthetic respondents."""
    if directory is None and (respondents or seed):
        raise click.UsageError("The recorded replies fit the bundled respondents only. Add --to.")
    if directory and directory.exists():
        raise click.UsageError(f"{directory} exists. Name a new folder.")
    for study in STUDIES:
        if directory:
            write_study(study, directory / study, respondents, seed)
        else:
            generate(study).write(PAPER_DIR / study)


main()
