"""Finds the table in a grid of rows, as text files and spreadsheets hold it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from operator import itemgetter
from typing import Any

import numpy as np

from respondiff.config import limits
from respondiff.config.spelling import fold
from respondiff.errors import UserError
from respondiff.survey.cells import SPACES, Cells, as_text
from respondiff.survey.sheet import Sheet, Wanted

Row = Sequence[Any]
TOP_ROWS = 50
PHRASE = re.compile(r"\S \S|^\W+$")
IMPORT_ID = re.compile(r'"ImportId":\s*"([^"]+)"(?:.*"choiceId":\s*"([^"]+)")?')
QUALTRICS_NAMES = {"startdate": "start date", "responseid": "response id", "enddate": "end date"}


def texts_of(row: Row) -> list[str]:
    return [as_text(cell).strip(SPACES) for cell in row]


def find_header(top: Sequence[Row], id_column: str | None) -> int:
    """The first row that names the id column, or else the first that is wider than a title."""
    widths = [sum(cell != "" for cell in row) for row in top]
    if id_column:
        for number, row in enumerate(top):
            if widths[number] > 1 and fold(id_column) in map(fold, texts_of(row)):
                return number
    return next((n for n, width in enumerate(widths) if width > max(widths) * 0.6), 0)


def qualtrics_rows(header: list[str], below: Sequence[Row]) -> int:
    """Under the header, Qualtrics writes the question texts and, except in xlsx, import ids."""
    for number, row in enumerate(below[:2], 1):
        if any(fold(text).startswith('{"importid"') for text in texts_of(row)):
            return number
    pairs = zip(header, texts_of(below[0]) if below else [], strict=False)
    return int(any(QUALTRICS_NAMES.get(fold(name)) == fold(text) for name, text in pairs))


def import_ids(header: list[str], row: Row) -> dict[int, str]:
    """By position. The boxes of one question share an id, so each adds its choice's."""
    matches = enumerate(map(IMPORT_ID.search, texts_of(row)[: len(header)]))
    ids = {place: "_".join(filter(None, match.groups())) for place, match in matches if match}
    uses = Counter(map(fold, [*header, *ids.values()]))
    return {place: each for place, each in ids.items() if uses[fold(each)] == 1}


def columns_to_read(header: list[str], ids: dict[int, str], wanted: Wanted) -> dict[str, int]:
    """Key: position. A column whose name is repeated goes by its ImportId."""
    uses = Counter(map(fold, header))
    places = {name: place for place, name in enumerate(header) if name and wanted(name)}
    for place, import_id in ids.items():
        if wanted(import_id):
            places[header[place] if uses[fold(header[place])] == 1 else import_id] = place
    return places


def read_grid(
    file: str, grid: Iterator[Row], id_column: str | None, wanted: Wanted, decimal: str | None
) -> Sheet:
    numbered = ((n, row) for n, row in enumerate(grid, 1) if not is_empty(row))
    top = list(islice(numbered, TOP_ROWS))
    if not top:
        raise UserError("It is empty. Export it again.")
    start = find_header([row for _, row in top], id_column)
    header_row = top[start][1]
    header = texts_of(header_row)
    below = [row for _, row in top[start + 1 :]]
    skipped = qualtrics_rows(header, below)
    questions = dict(enumerate(texts_of(below[0]))) if skipped else {}
    ids = import_ids(header, below[skipped - 1]) if skipped else {}
    kept = columns_to_read(header, ids, wanted)
    require_size(len(header), 0, len(kept))

    pick = itemgetter(*kept.values(), 0, 0)  # Two more, so that it always gives a tuple.
    width, most_rows = len(header), min(limits.ROWS, limits.CELLS // max(len(kept), 1))
    numbers: list[int] = []
    cells: list[Any] = []
    short_rows: list[int] = []
    for number, row in without_footnotes(chain(top[start + 1 + skipped :], numbered)):
        if len(row) != width:
            short_rows += [number] if len(row) < width else []
            row = fit(row, width, number)
        if row != header_row:  # Files that were pasted together repeat it.
            numbers.append(number)
            cells.extend(pick(row))
        if len(numbers) > most_rows:
            require_size(width, len(numbers), len(kept))
    table = np.fromiter(cells, object, len(cells)).reshape(len(numbers), len(kept) + 2)
    columns = {
        name: Cells.of(table[:, n], question=questions.get(place, ""), decimal=decimal)
        for n, (name, place) in enumerate(kept.items())
    }
    return Sheet(
        file,
        header,
        columns,
        np.array(numbers, int),
        is_qualtrics=bool(skipped),
        short_rows=tuple(short_rows),
        import_ids={import_id: header[place] for place, import_id in ids.items()},
    )


def without_footnotes(rows: Iterable[tuple[int, Row]]) -> Iterator[tuple[int, Row]]:
    """Drops the last rows if each is a lone phrase in the first column, such as "Source: ..."."""
    held = []
    for number, row in rows:
        is_phrase = isinstance(row[0], str) and not row[0].isalnum() and PHRASE.search(row[0])
        if is_phrase and is_empty(row[1:]):
            held.append((number, row))
            continue
        if held:
            yield from held
            held = []
        yield number, row


def is_empty(row: Row) -> bool:
    for cell in row:  # noqa: SIM110 - runs on every row, where all() takes three times as long
        if not isinstance(cell, str) or cell.strip(SPACES):
            return False
    return True


def fit(row: Row, width: int, number: int) -> Row:
    if not is_empty(row[width:]):
        raise UserError(
            f"Row {number} has {len(row)} cells but the header has {width}. "
            "Put quotes around any cell that holds the separator."
        )
    return [*row[:width], *[""] * (width - len(row))]


def require_size(columns: int, rows: int, declared_columns: int) -> None:
    for count, limit, noun in (
        (columns, limits.COLUMNS, "columns"),
        (rows, limits.ROWS, "rows"),
        (rows * declared_columns, limits.CELLS, "cells in declared columns"),
    ):
        if count > limit:
            raise UserError(f"It has more than the limit of {limit:,} {noun}. Export a part.")
