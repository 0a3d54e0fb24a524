"""Lays out tables and sentences for the terminal."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence
from io import StringIO

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

NEVER_WRAPPING = 10_000


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 2) -> str:
    """The columns after the text are figures, and align right."""
    columns = [
        Column(heading, justify="left" if place < text_columns else "right")
        for place, heading in enumerate(headings)
    ]
    grid = Table(*columns, box=None, padding=(0, 0, 0, 2))
    for row in rows:
        grid.add_row(*map(Text, row))  # As Text, a label's brackets are no markup.
    page = StringIO()
    Console(file=page, width=NEVER_WRAPPING, color_system=None).print(grid)
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())


def number(figure: float | None, decimals: int = 2) -> str:
    return "-" if figure is None else f"{figure:z.{decimals}f}"


def wrapped(line: str, indent: int) -> str:
    width = min(shutil.get_terminal_size().columns, 110)
    return textwrap.fill(
        line, width, initial_indent=" " * indent, subsequent_indent=" " * (indent + 4)
    )
