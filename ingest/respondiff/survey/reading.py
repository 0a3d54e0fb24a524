"""Reads a source: its files, only the columns asked for, then its `derive` and `where`."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from respondiff.config import limits
from respondiff.config.sources import ROW_ID, Source
from respondiff.config.spelling import fold
from respondiff.errors import UserError
from respondiff.survey.binary_files import read_excel, read_labelled, read_parquet
from respondiff.survey.cells import Cells
from respondiff.survey.expressions import apply_expressions
from respondiff.survey.fetching import locate
from respondiff.survey.sandbox import is_mentioned
from respondiff.survey.sheet import Sheet, Wanted, stack
from respondiff.survey.text_files import read_delimited, read_json_lines

READERS = {
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], read_delimited),
    **dict.fromkeys([".xlsx", ".xlsm", ".xls"], read_excel),
    **dict.fromkeys([".sav", ".zsav", ".dta"], read_labelled),
    **dict.fromkeys([".jsonl", ".ndjson"], read_json_lines),
    ".parquet": read_parquet,
}


def read_source(
    source: Source, folder: Path, columns: Iterable[str], also_in: str | None = None
) -> Sheet:
    """`also_in` is further SQL whose columns are needed."""
    declared = {fold(name) for name in [source.id, *columns]}
    sql = " ".join([source.where or "", *source.derive.values(), also_in or ""])
    sheet = read_files(
        source, folder, lambda name: fold(name) in declared or is_mentioned(name, sql)
    )
    if source.id == ROW_ID:
        numbers = {ROW_ID: Cells.of(np.arange(1, len(sheet) + 1))}
        sheet = replace(sheet, header=[*sheet.header, ROW_ID], columns=sheet.columns | numbers)
    return apply_expressions(sheet, source)


def read_files(source: Source, folder: Path, wanted: Wanted) -> Sheet:
    paths = locate(source, folder)
    sheets = []
    for path in paths:
        try:
            sheets.append(read_file(path, source, wanted))
        except UserError as error:
            raise UserError(f"{path.name}: {error}" if len(paths) > 1 else error) from None
    sheet = stack(source.file, sheets, wanted)
    for name, cells in sheet.columns.items():
        if (pc.max(pc.utf8_length(cells.texts)).as_py() or 0) > limits.CELL_CHARACTERS:
            raise UserError(
                f"A cell of `{name}` is over the limit of {limits.CELL_CHARACTERS:,} characters."
            )
    return sheet.with_decimal(source.decimal) if source.decimal else sheet


def read_file(path: Path, source: Source, wanted: Wanted) -> Sheet:
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise UserError(f"Its format is not known. Save it as one of {', '.join(READERS)}.")
    return reader(path, source, wanted)
