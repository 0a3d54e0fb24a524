"""Reads Excel, SPSS, Stata and Parquet."""

import re
import zipfile
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from respondiff.config import limits
from respondiff.config.sources import Source
from respondiff.config.spelling import printable, suggest
from respondiff.errors import UserError
from respondiff.survey.cells import Cells
from respondiff.survey.dates import with_dates
from respondiff.survey.fetching import too_large
from respondiff.survey.grid import is_empty, read_grid, require_size
from respondiff.survey.sheet import Sheet, Wanted


def damaged(path: Path, error: Exception) -> UserError:
    return UserError(f"It cannot be read as a {path.suffix} file ({error}). Export it again.")


def read_excel(path: Path, source: Source, wanted: Wanted) -> Sheet:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if path.suffix.lower() != ".xls":
            require_small_workbook(path)
        book = CalamineWorkbook.from_path(path)
        if source.sheet and source.sheet not in book.sheet_names:
            raise UserError(
                f"It has no sheet `{source.sheet}`. {suggest(source.sheet, book.sheet_names)}"
            )
        names = [source.sheet] if source.sheet else book.sheet_names
        grids = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False)
            for name in names
        }
    except (CalamineError, zipfile.BadZipFile) as error:
        raise damaged(path, error) from None
    sheets = {
        name: read_grid(path.name, iter(grid), source.id, wanted, ".")
        for name, grid in grids.items()
        if not all(map(is_empty, grid))
    }
    if not sheets:
        raise UserError("It is empty. Export it again.")
    with_id = [name for name, sheet in sheets.items() if source.id and source.id in sheet]
    if len(with_id) > 1:
        raise UserError(f"Several sheets have `{source.id}`: set `sheet` to one of {with_id}.")
    return sheets[with_id[0]] if with_id else max(sheets.values(), key=len)


def require_small_workbook(path: Path) -> None:
    """A sheet is held whole, out to its furthest cell, so a small file can fill the memory."""
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.FILE_BYTES:
            raise too_large()
        for name in archive.namelist():
            with archive.open(name) as part:
                corner = re.search(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,9})"', part.read(4096))
            if corner:
                width = sum((letter - 64) * 26**n for n, letter in enumerate(corner[1][::-1]))
                if width * int(corner[2]) > limits.CELLS:
                    raise UserError(
                        f"A sheet reaches to cell {(corner[1] + corner[2]).decode()}, over the "
                        f"limit of {limits.CELLS:,} cells. Delete stray cells, or save it as CSV."
                    )


def read_labelled(path: Path, source: Source, wanted: Wanted) -> Sheet:
    """SPSS or Stata. The values that the file itself declares missing are empty."""
    import pyreadstat

    read: Any = pyreadstat.read_dta if path.suffix.lower() == ".dta" else pyreadstat.read_sav
    try:
        _, meta = read(path, metadataonly=True, user_missing=True, encoding=source.encoding)
        kept = [name for name in meta.column_names if wanted(name)]
        require_size(len(meta.column_names), meta.number_rows or 0, len(kept))
        read = partial(read, path, usecols=kept or meta.column_names[:1], encoding=source.encoding)
        try:
            frame, _ = read()
        except OverflowError, ValueError:  # One impossible date stops pyreadstat.
            frame, _ = read(disable_datetime_conversion=True)
            for name in kept:
                frame[name] = with_dates(
                    frame[name].to_numpy(), meta.original_variable_types[name] or ""
                )
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        raise damaged(path, error) from None
    columns = {
        name: Cells.of(
            frame[name].to_numpy(),
            question=meta.column_names_to_labels.get(name) or "",
            labels=value_labels(meta, name),
        )
        for name in kept
    }
    return Sheet(path.name, meta.column_names, columns, np.arange(1, len(frame) + 1))


def value_labels(meta: Any, name: str) -> dict[float, str]:
    missing = [r for r in meta.missing_ranges.get(name, []) if not isinstance(r["lo"], str)]
    return {
        float(code): printable(label)
        for code, label in meta.variable_value_labels.get(name, {}).items()
        if not isinstance(code, str)
        and printable(label)
        and not any(r["lo"] <= code <= r["hi"] for r in missing)
    }


def read_parquet(path: Path, source: Source, wanted: Wanted) -> Sheet:
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(path)
        header = file.schema_arrow.names
        kept = [name for name in header if wanted(name)]
        require_size(len(header), file.metadata.num_rows, len(kept))
        table = file.read(kept)
    except (pa.ArrowException, OSError) as error:
        raise damaged(path, error) from None
    columns = {
        name: Cells.of(parquet_texts(name, column))
        for name, column in zip(table.column_names, table.columns, strict=True)
    }
    return Sheet(path.name, header, columns, np.arange(1, file.metadata.num_rows + 1))


def parquet_texts(name: str, column: pa.ChunkedArray) -> np.ndarray:
    if pa.types.is_float64(column.type):
        return column.to_numpy()  # Arrow would write a long id as 1.2e+12.
    try:
        return column.cast(pa.string()).fill_null("").to_numpy()
    except pa.ArrowException:
        raise UserError(f"`{name}` holds {column.type}. Store it as text or numbers.") from None
