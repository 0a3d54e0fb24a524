"""Writes a seeded sample of chains or spans as a workbook for a coder, without models' labels."""

import io
from collections.abc import Sequence
from pathlib import Path

import duckdb
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from respondiff.tracing import sheet_layout as layout
from respondiff.workspace import Study

Row = Sequence[str]
CELL_CHARACTERS = 32_000
"""A little under what Excel holds in a cell."""

SAMPLES = {
    "chain": """
        select distinct chain_id, text, sample_rank from intermediate.int_reasoning_chains
        where study = $study and sample_rank <= $size order by sample_rank
    """,
    "span": """
        select span_id, text, label
        from fct_corpus_spans as spans
        inner join dim_studies using (study)
        inner join dim_variables as variables
            on spans.study = variables.study and feature = variable
        where spans.study = $study order by md5(seed || span_id) limit $size
    """,
}


def sample_rows(con: duckdb.DuckDBPyConnection, study: Study, subject: str, size: int) -> list[Row]:
    rows = con.execute(SAMPLES[subject], {"study": study.name, "size": size}).fetchall()
    return [row[:2] if subject == "chain" else row for row in rows]


def write_sheet(path: Path, study: Study, subject: str, rows: Sequence[Row]) -> None:
    """Raises FileExistsError rather than replace a coder's work."""
    if study.config.corpus and subject == "span":
        given, asked = [layout.ID, layout.TEXT, layout.VARIABLE], [layout.DIRECTION]
        choices, guide = list(layout.DIRECTIONS), _span_guide(study.config.corpus.topics)
    else:
        given, asked = [layout.ID, layout.TEXT], [*study.config.variables, layout.NO_VARIABLE]
        choices, guide = ["x"], _chain_guide(study)
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = f"{subject}s"
    _fill(sheet, [[*given, *asked, layout.NOTES], *rows], widths={"A": 12, "B": 90})
    sheet.freeze_panes = "C2"
    menu = DataValidation(type="list", formula1=f'"{",".join(choices)}"', allow_blank=True)
    first, last = sheet.cell(2, len(given) + 1), sheet.cell(len(rows) + 1, len(given + asked))
    menu.add(f"{first.coordinate}:{last.coordinate}")
    sheet.add_data_validation(menu)
    _fill(book.create_sheet("instructions"), guide, widths={"A": 90, "B": 50})
    # Saved in memory first: half a sheet, left by Ctrl-C, would be kept as a coder's work.
    book.save(saved := io.BytesIO())
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(saved.getvalue())


def _chain_guide(study: Study) -> list[Row]:
    return [
        ["Which variables does each chain of reasoning rely on?"],
        ["Put an x under every variable that the chain mentions or directly implies."],
        [f"If there is none, put an x under '{layout.NO_VARIABLE}'. A blank row is not counted."],
        *([key, variable.label] for key, variable in study.config.variables.items()),
    ]


def _span_guide(topics: list[str]) -> list[Row]:
    return [
        [f"How does each passage relate its variable to {' or '.join(topics)}?"],
        ["positive: more of the variable goes with more of it, or with more openness to it."],
        ["negative: more of the variable goes with less of it, or with less openness to it."],
        ["neutral: the passage implies no clear direction. A blank row is not counted."],
    ]


def _fill(sheet: Worksheet, rows: Sequence[Row], widths: dict[str, int]) -> None:
    for row_number, row in enumerate(rows, 1):
        for column_number, text in enumerate(row, 1):
            cell = sheet.cell(row_number, column_number, _fit(text))
            # A string cell is no formula, and the prefix keeps it so when a coder edits it.
            cell.data_type, cell.quotePrefix = "s", True
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            cell.font = Font(bold=row_number == 1)
    for letter, width in widths.items():
        sheet.column_dimensions[letter].width = width


def _fit(text: str) -> str:
    text = ILLEGAL_CHARACTERS_RE.sub(" ", text).translate({0xFFFE: " ", 0xFFFF: " "})
    return text if len(text) <= CELL_CHARACTERS else f"{text[:CELL_CHARACTERS]} [cut to fit a cell]"
