"""Reads CSV, TSV and JSON Lines."""

import csv
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from respondiff.config import limits
from respondiff.config.encodings import read_text
from respondiff.config.sources import Source
from respondiff.config.spelling import fold
from respondiff.errors import UserError
from respondiff.survey.cells import Cells, as_text
from respondiff.survey.grid import TOP_ROWS, find_header, read_grid, require_size
from respondiff.survey.sheet import Sheet, Wanted

SEPARATORS = ",;\t|"
TOP_CHARACTERS = 2_000_000


def read_delimited(path: Path, source: Source, wanted: Wanted) -> Sheet:
    csv.field_size_limit(limits.CELL_CHARACTERS)
    text = read_text(path, source.encoding)
    if "\0" in text[:10]:
        raise UserError("It is not plain text. If it is UTF-16, set `encoding: utf-16-le`.")
    separator = max(SEPARATORS, key=lambda each: fitness(text[:TOP_CHARACTERS], each, source.id))
    decimal = "." if separator == "," else None
    sheet = read_grid(path.name, split_rows(text, separator), source.id, wanted, decimal)
    # Qualtrics' own TSV has decimal points: its 1,3 is two choices.
    return sheet.with_decimal(".") if sheet.is_qualtrics and separator == "\t" else sheet


def split_rows(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    lines = (line + "\n" for line in text.split("\n"))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    complete = 0
    try:
        for row in reader:
            yield row
            complete += 1
    except csv.Error as error:
        if strict:
            raise UserError(
                f"Row {complete + 1} cannot be read: {error}. Look for a quotation mark that is "
                f"not closed, or a cell over the limit of {limits.CELL_CHARACTERS:,} characters."
            ) from None


def fitness(text: str, separator: str, id_column: str) -> tuple[bool, int, int]:
    """The right separator brings out the id column, and rows as wide as the header."""
    top = list(islice(filter(any, split_rows(text, separator, strict=False)), TOP_ROWS))
    header = top[find_header(top, id_column)] if top else []
    if len(header) < 2:
        return False, 0, 0
    has_id = bool(id_column) and fold(id_column) in map(fold, header)
    return has_id, sum(len(row) == len(header) for row in top), len(header)


def read_json_lines(path: Path, source: Source, wanted: Wanted) -> Sheet:
    is_wanted: dict[str, bool] = {}
    numbers, records = [], []
    for number, line in enumerate(read_text(path, source.encoding).split("\n"), 1):
        if line.strip():
            record = parse_record(line, number)
            is_wanted |= {name: wanted(name) for name in record if name not in is_wanted}
            numbers.append(number)
            records.append({k: json_text(v) for k, v in record.items() if is_wanted[k]})
            require_size(len(is_wanted), len(records), len(records[-1]))
    if not records:
        raise UserError("It is empty. Export it again.")
    require_size(len(is_wanted), len(records), sum(is_wanted.values()))
    columns = {
        name: Cells.of(np.array([record.get(name, "") for record in records], object))
        for name in is_wanted
        if is_wanted[name]
    }
    return Sheet(path.name, list(is_wanted), columns, np.array(numbers, int))


def parse_record(line: str, number: int) -> dict[str, Any]:
    try:
        record = json.loads(line)  # Unlike stricter parsers, it reads the NaN that Python writes.
    except ValueError, RecursionError:
        record = None
    if not isinstance(record, dict):
        raise UserError(f'Line {number} is not a JSON object. Write one {{"id": ...}} to a line.')
    return record


def json_text(value: Any) -> str:
    text = (
        json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else as_text(value)
    )
    return text.encode(errors="replace").decode()  # A reply may be cut in the middle of an emoji.
