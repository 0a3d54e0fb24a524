"""Reads back a sheet that a coder has filled in."""

import re
from collections.abc import Container
from pathlib import Path

from respondiff.config.sources import Source
from respondiff.errors import UserError
from respondiff.survey.reading import read_file
from respondiff.survey.sheet import Sheet
from respondiff.tracing.sheet_layout import DIRECTION, DIRECTIONS, ID, NO_VARIABLE
from respondiff.workspace import Study

IS_MARKED = {
    **dict.fromkeys(["x", "1", "y", "yes", "true", "✓"], True),
    **dict.fromkeys(["", "0", "n", "no", "false", "-"], False),
}


def read_labels(path: Path, subject: str, study: Study) -> dict[str, list[str]]:
    """Each coded item's variables, or its one direction. A row left blank is not coded."""
    try:
        sheet = read_file(path, Source(file=path.name, id=ID), wanted=lambda _: True)
        labels = _variables(sheet, study) if subject == "chain" else _directions(sheet)
        coded: dict[str, list[str]] = {}
        for row, item, chosen in zip(sheet.rows, _column(sheet, ID), labels, strict=True):
            if chosen is None:
                continue
            if not re.fullmatch(f"{subject}-[0-9a-f]{{16}}", item):
                raise UserError(f"Row {row} has no {subject}'s id in `{ID}`. Restore it.")
            if coded.setdefault(item, chosen) != chosen:
                raise UserError(f"Row {row} codes {item} a second time, differently. Keep one.")
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return coded


def _variables(sheet: Sheet, study: Study) -> list[list[str] | None]:
    names = [*study.config.variables, NO_VARIABLE]
    columns = [_choices(sheet, name, IS_MARKED, "x") for name in names]
    labels: list[list[str] | None] = []
    for row, *cells in zip(sheet.rows, *columns, strict=True):
        marked = [name for name, cell in zip(names, cells, strict=True) if IS_MARKED[cell]]
        if NO_VARIABLE in marked and len(marked) > 1:
            raise UserError(f"Row {row} marks both `{marked[0]}` and `{NO_VARIABLE}`. Clear one.")
        labels.append([name for name in marked if name != NO_VARIABLE] if any(cells) else None)
    return labels


def _directions(sheet: Sheet) -> list[list[str] | None]:
    cells = _choices(sheet, DIRECTION, ["", *DIRECTIONS], ", ".join(DIRECTIONS))
    return [[cell] if cell else None for cell in cells]


def _choices(sheet: Sheet, name: str, legal: Container[str], advice: str) -> list[str]:
    cells = _column(sheet, name)
    for row, cell in zip(sheet.rows, cells, strict=True):
        if cell not in legal:
            raise UserError(f"Row {row} has `{cell[:40]}` in `{name}`. Write {advice} or nothing.")
    return cells


def _column(sheet: Sheet, name: str) -> list[str]:
    if name not in sheet:
        raise UserError(
            f"It has no column `{name}`. Add it, or move the sheet out of the coding folder."
        )
    return [cell.lower() for cell in sheet[name].by_row()]
