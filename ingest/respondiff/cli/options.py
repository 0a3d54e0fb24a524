"""Arguments that several commands share."""

from pathlib import Path

import click

directory_argument = click.argument("directory", metavar="DIR", type=click.Path(path_type=Path))
