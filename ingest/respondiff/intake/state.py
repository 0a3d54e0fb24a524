"""What the readers of one study's files share: its respondents, its checks and its tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from respondiff.checks import scales, structure
from respondiff.checks.results import Result
from respondiff.checks.suite import Suite, Validator
from respondiff.config.scale import Scale
from respondiff.config.sources import Source
from respondiff.errors import UserError
from respondiff.intake.tables import Tables
from respondiff.survey.decoding import Codebook, Decoded, decode
from respondiff.survey.non_answers import is_non_answer
from respondiff.survey.reading import read_source
from respondiff.survey.sheet import Sheet, positions


@dataclass(frozen=True)
class SourceFile:
    source: Source
    sheet: Sheet
    suite: Suite

    def take(self, rows: np.ndarray) -> SourceFile:
        return replace(self, sheet=self.sheet.take(rows))


@dataclass
class Intake:
    """Reading goes on past a problem wherever it can, so that all are reported at once."""

    folder: Path
    checks: list[Result] = field(default_factory=list)
    validator: Validator = field(default_factory=Validator)
    suites: list[Suite] = field(default_factory=list)
    tables: Tables = field(default_factory=Tables)
    ids: np.ndarray = field(default_factory=lambda: np.array([], object))
    id_texts: pa.Array = None
    weightless_ids: np.ndarray = field(default_factory=lambda: np.array([], object))
    """Of the survey's rows that are not in the sample, and so are no fault in another file."""
    human_files: list[SourceFile] = field(default_factory=list)

    def human_sheets(self, file: SourceFile) -> list[Sheet]:
        """Those in which any of these rows was read as a respondent's own, under any file name."""
        path = (self.folder / file.source.file).resolve()
        return [
            own.sheet
            for own in self.human_files
            if (self.folder / own.source.file).resolve() == path
            and own.source.sheet == file.source.sheet
            and own.sheet.has_any_of(file.sheet)
        ]

    def set_respondents(self, ids: np.ndarray) -> None:
        self.ids, self.id_texts = ids, pa.array(ids, pa.string())

    def open(
        self,
        source: Source,
        keys: Sequence[str],
        columns: Iterable[str],
        also_in: str | None = None,
    ) -> SourceFile | None:
        """None if the file, its id column or one of `keys` cannot be read."""
        columns = [source.id, *keys, *columns]
        try:
            sheet = read_source(source, self.folder, columns, also_in)
            for column in columns:
                if column in sheet:
                    sheet.spelling(column)
        except UserError as error:
            self.checks.append(structure.readable(source.file, error))
            return None
        self.checks.append(structure.readable(source.file, None))
        suite = Suite(source, self.validator)
        self.suites.append(suite)
        self.checks += structure.columns_present(suite, sheet, [source.id])
        self.checks += structure.columns_present(suite, sheet, keys)
        if not all(key in sheet for key in [source.id, *keys]):
            return None
        self.checks += [
            structure.ids_present(suite, sheet, source.id),
            structure.no_totals(sheet, source.id),
            structure.rows_complete(sheet),
        ]
        return SourceFile(source, sheet, suite)

    def match(self, file: SourceFile, *, is_partial: bool = False) -> tuple[SourceFile, np.ndarray]:
        """The rows that belong to respondents, and the position of each one's respondent.

        A file that `is_partial` is not expected to have a row for everyone.
        """
        column = file.source.id
        if len(self.weightless_ids):
            file = file.take(
                np.flatnonzero(positions(file.sheet[column].ids(), self.weightless_ids) < 0)
            )
        sheet = file.sheet
        respondent = positions(sheet[column].ids(), self.ids)
        if len(self.ids):
            self.checks += [
                structure.any_row_matches(sheet, column, respondent, self.ids, is_partial),
                structure.rows_match(sheet, column, respondent),
            ]
            if not is_partial:
                self.checks.append(structure.covers(sheet, column, respondent, self.ids))
        rows = np.flatnonzero(respondent >= 0)
        return file.take(rows), respondent[rows]

    def decode(self, file: SourceFile, column: str, scale: Scale) -> Decoded:
        sheet = file.sheet
        decoded = decode(sheet[column], scale, file.source.missing)
        self.checks.append(scales.on_scale(file.suite, sheet, column, decoded, scale))
        if scale.takes_several:
            self.checks.append(scales.not_free_text(sheet, column, decoded, scale))
            self.checks.append(scales.one_choice(sheet, column, decoded))
        if not scale.limits:
            self.checks.append(scales.no_stand_ins(sheet, column, decoded))
        return decoded

    def add_labels(
        self,
        kind: str,
        owner: str,
        scale: Scale,
        columns: list[Decoded],
        missing: list[float | str],
    ) -> None:
        if not columns:
            return
        book = Codebook(columns[0].cells, scale, missing)
        used = np.concatenate([decoded.code for decoded in columns])
        low, high = scale.limits or (-np.inf, np.inf)
        labels = scale.values or {
            code: label
            for code, label in book.labels.items()
            if low <= code <= high and (not is_non_answer(label) or code in used)
        }
        codes = sorted(set(labels) - set(book.missing_codes))
        texts = [labels[code] for code in codes]
        self.tables.add("scale_labels", owner_kind=kind, owner=owner, code=codes, label=texts)
