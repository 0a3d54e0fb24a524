"""The survey with its joins: one row per respondent."""

from dataclasses import dataclass

import numpy as np

from respondiff.checks import structure
from respondiff.config import limits
from respondiff.config.scale import Scale
from respondiff.config.sources import Source
from respondiff.config.study import StudyConfig
from respondiff.survey.decoding import Decoded
from respondiff.survey.intake import Intake
from respondiff.survey.sheet import Sheet, positions


@dataclass
class Respondents:
    intake: Intake
    parts: list[tuple[Sheet, Source]]
    """Each file, with its rows in the order of the respondents."""
    is_complete: bool
    """Every joined file could be read."""

    def decode(self, column: str, scale: Scale) -> Decoded | None:
        homes = [(sheet, source) for sheet, source in self.parts if column in sheet]
        if homes or self.is_complete:
            sheets = [sheet for sheet, _ in self.parts]
            self.intake.checks.append(structure.column_present(sheets, column))
        if len(homes) > 1:
            self.intake.checks.append(structure.column_in_one_file([h[0] for h in homes], column))
        return self.intake.decode(*homes[0], column, scale) if homes else None

    def home(self, column: str) -> Sheet:
        return next(sheet for sheet, _ in self.parts if column in sheet)


def read_respondents(intake: Intake, config: StudyConfig) -> Respondents | None:
    columns = survey_columns(config)
    survey = open_keyed(intake, config.survey, columns)
    if survey is not None:
        intake.checks.append(structure.has_rows(survey, limits.RESPONDENTS))
        if not 0 < len(survey) <= limits.RESPONDENTS:
            return None
        intake.set_respondents(survey[config.survey.id].ids())
    joins = [(open_keyed(intake, source, columns), source) for source in config.survey.join]
    if survey is None:
        return None
    parts: list[tuple[Sheet, Source]] = [(survey, config.survey)]
    for sheet, source in joins:
        if sheet is not None:
            matched, respondent = intake.match(sheet, source)
            parts.append((matched.take(positions(np.arange(len(survey)), respondent)), source))
    return Respondents(intake, parts, is_complete=len(parts) > len(joins))


def open_keyed(intake: Intake, source: Source, columns: list[str]) -> Sheet | None:
    sheet = intake.open(source, [], columns)
    if sheet is not None:
        intake.human_files.append((sheet, source))
        keys = structure.row_keys(sheet[source.id].ids())
        mend = "Is `id` the right column? If so, keep one row per respondent with `where`."
        intake.checks.append(structure.ids_unique(sheet, [source.id], keys, mend))
    return sheet


def survey_columns(config: StudyConfig) -> list[str]:
    columns = [name for each in config.variables.values() for name in each.survey_columns]
    columns += [name for each in config.outcomes.values() for name in each.column_by_claim.values()]
    if alters := config.alters:
        columns += [c for key in alters.attributes for c in alters.attribute_columns(key).values()]
        columns += alters.tie_columns().values()
    return columns
