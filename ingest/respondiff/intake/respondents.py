"""The survey with its joins: one row per respondent."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from respondiff.checks import structure
from respondiff.config import limits
from respondiff.config.scale import Scale
from respondiff.config.sources import Source
from respondiff.config.study import StudyConfig
from respondiff.intake.state import Intake, SourceFile
from respondiff.survey.decoding import Decoded
from respondiff.survey.sheet import Sheet, positions


@dataclass
class Respondents:
    intake: Intake
    files: list[SourceFile]
    """Each with its rows in the order of the respondents."""
    ids: pa.Array

    def decode(self, column: str, scale: Scale) -> Decoded | None:
        file = self.find(column)
        return self.intake.decode(file, column, scale) if file else None

    def find(self, column: str) -> SourceFile | None:
        homes = [file for file in self.files if column in file.sheet]
        if len(homes) > 1:
            sheets = [file.sheet for file in homes]
            self.intake.checks.append(structure.column_in_several_files(sheets, column))
        return homes[0] if homes else None

    def home(self, column: str) -> Sheet:
        return next(file.sheet for file in self.files if column in file.sheet)

    def among(self, is_kept: np.ndarray) -> Respondents:
        rows = np.flatnonzero(is_kept)
        files = [file.take(rows) for file in self.files]
        return Respondents(self.intake, files, self.ids.take(rows))

    def keep(self, is_kept: np.ndarray) -> None:
        """Leaves the others out of the study."""
        kept = self.among(is_kept)
        self.files, self.ids = kept.files, kept.ids
        self.intake.weightless_ids = self.intake.ids[~is_kept]
        self.intake.set_respondents(self.intake.ids[is_kept])


def read_respondents(intake: Intake, config: StudyConfig) -> Respondents | None:
    columns, sampled = survey_columns(config), config.survey.sampled
    survey = open_keyed(intake, config.survey, columns, sampled)
    if survey:
        has_rows = structure.has_rows(survey.suite, survey.sheet, limits.RESPONDENTS)
        intake.checks.append(has_rows)
        if not has_rows.is_passed:
            return None
        intake.set_respondents(survey.sheet[config.survey.id].ids())
    joins = [open_keyed(intake, source, columns, sampled) for source in config.survey.join]
    if not survey:
        return None
    files = [survey]
    for join in filter(None, joins):
        matched, respondent = intake.match(join, is_partial=bool(sampled))
        files.append(matched.take(positions(np.arange(len(intake.ids)), respondent)))
    expect_columns(intake, files, columns, is_complete=all(joins))
    return Respondents(intake, files, intake.id_texts)


def open_keyed(
    intake: Intake, source: Source, columns: list[str], sampled: str | None
) -> SourceFile | None:
    if file := intake.open(source, [], columns, sampled):
        intake.human_files.append(file)
        key = {source.id: file.sheet[source.id].ids()}
        mend = "Is `id` the right column? If so, keep one row per respondent with `where`."
        intake.checks.append(structure.ids_unique(file.suite, file.sheet, key, mend))
    return file


def expect_columns(
    intake: Intake, files: list[SourceFile], columns: list[str], *, is_complete: bool
) -> None:
    """Of the first file that has each, or else of the survey, unless an unread join may have it."""
    sheets = [file.sheet for file in files]
    otherwise = files[0] if is_complete else None
    homes = {name: next((f for f in files if name in f.sheet), otherwise) for name in columns}
    for file in files:
        own = [name for name, home in homes.items() if home is file]
        intake.checks += structure.columns_present(file.suite, file.sheet, own, sheets)


def survey_columns(config: StudyConfig) -> list[str]:
    columns = [name for each in config.variables.values() for name in each.survey_columns]
    columns += config.outcome_columns
    columns += [each.column for each in config.treatments.values() if each.column]
    columns += config.survey.design_columns
    if alters := config.alters:
        columns += [c for key in alters.attributes for c in alters.attribute_columns(key).values()]
        columns += alters.tie_columns().values()
    return columns
