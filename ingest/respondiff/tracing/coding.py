"""Hands each of a researcher's own coders a sheet to fill in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from respondiff.errors import UserError
from respondiff.tracing.files import SUBJECTS, coder_of, sheet_files, sheet_path
from respondiff.tracing.sheet_writing import sample_rows, write_sheet
from respondiff.workspace import Workspace


@dataclass(frozen=True)
class CodingSheet:
    path: Path
    subject: str
    """chain or span."""
    rows_written: int | None
    """None for a sheet that was there already, and was left as it is."""


def require_plain_names(coders: Sequence[str]) -> None:
    if isinstance(coders, str):
        raise UserError(f"Give the coders as a list, such as [{coders!r}].")
    for coder in coders:
        if not re.fullmatch(r"[\w-]{1,60}", coder):
            raise UserError(f"`{coder}` is to name a file. Use only letters, digits, - and _.")


def write_sheets(
    con: duckdb.DuckDBPyConnection, workspace: Workspace, coders: Sequence[str], size: int
) -> list[CodingSheet]:
    samples = [
        (study, subject, rows)
        for study in workspace.studies
        for subject in SUBJECTS
        if (rows := sample_rows(con, study, subject, size))
    ]
    if not samples:
        raise UserError(
            "There is nothing to code. Ask a model with `reasoning: cot`, or add a `corpus`."
        )
    sheets = []
    for study, subject, rows in samples:
        for coder in coders:
            existing = {coder_of(path): path for path in sheet_files(study, subject)}
            path = existing.get(coder) or sheet_path(study, subject, coder)
            if coder not in existing:
                write_sheet(path, study, subject, rows)
            sheets.append(CodingSheet(path, subject, None if coder in existing else len(rows)))
    return sheets
