"""Where an import's file has each question, respondent and replicate."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from respondiff.checks import imported, structure
from respondiff.config.sources import Import
from respondiff.config.spelling import fold
from respondiff.config.study import StudyConfig
from respondiff.intake.state import Intake, SourceFile
from respondiff.survey.sheet import Sheet


class Question(NamedTuple):
    outcome: str
    claim: str | None
    name: str
    """What the import calls it."""
    probabilities: dict[float, str]
    """Code: column, if it is answered that way."""

    @property
    def columns(self) -> list[str]:
        return [*self.probabilities.values()] or [self.name]


def questions_of(config: StudyConfig, source: Import) -> Iterator[Question]:
    renamed = {fold(theirs): own for theirs, own in source.columns.items()}
    probabilities = {fold(theirs): own for theirs, own in source.probabilities.items()}
    for key, outcome in config.outcomes.items():
        if not config.is_pilot(outcome):
            for claim, column in config.answer_names(key).items():
                name = renamed.get(fold(column), column)
                yield Question(key, claim, name, probabilities.get(fold(column), {}))


def open_import(intake: Intake, source: Import, questions: list[Question]) -> SourceFile | None:
    layout = [source.long.column, source.long.value] if source.long else []
    replicate = [source.replicate] if source.replicate else []
    names = [] if source.long else [each.name for each in questions]
    reasonings = [reasoning_column(source, name) or name for name in names or layout]
    required = [] if source.long else [*source.columns.values()]
    required += [name for each in questions for name in each.probabilities.values()]
    return intake.open(source, [*layout, *replicate, *required], [*names, *reasonings])


def without_humans(
    intake: Intake, config: StudyConfig, file: SourceFile, questions: list[Question]
) -> list[Question]:
    """Leaves out what the respondents' own answers, or a column made from them, would answer."""
    if not (sheets := intake.human_sheets(file)):
        return questions
    outcomes = [name for key in config.outcomes for name in config.answer_names(key).values()]
    humans = {fold(name) for name in outcomes} | {
        fold(each)
        for sheet in sheets
        for name in outcomes
        if name in sheet
        for each in sheet.lineage(name)
    }

    def is_human(column: str) -> bool:
        sources = file.sheet.lineage(column) if column in file.sheet else {column}
        return not humans.isdisjoint(map(fold, sources))

    others = [each for each in questions if not any(map(is_human, each.columns))]
    names = [each.name for each in questions]
    intake.checks.append(imported.not_the_humans(file.sheet, names, has_others=bool(others)))
    return others


def read_repeats(
    intake: Intake,
    file: SourceFile,
    source: Import,
    respondent: np.ndarray,
    asked: dict[str, np.ndarray],
) -> np.ndarray:
    """Each row's name for its replicate. Checks that no two rows stand for the same answer."""
    sheet, repeats = file.sheet, np.full(len(file.sheet), "1", object)
    key_parts = {source.id: respondent}
    if source.long:
        key_parts[source.long.column] = question_numbers(asked, len(sheet))
    if source.replicate:
        key_parts[source.replicate] = repeats = sheet[source.replicate].ids()
        intake.checks.append(structure.ids_present(file.suite, sheet, source.replicate))
    mend = "If they are repeated answers, name the column that numbers them in `replicate`."
    intake.checks.append(structure.ids_unique(file.suite, sheet, key_parts, mend))
    return repeats


def rows_by_question(
    sheet: Sheet, source: Import, questions: list[Question]
) -> dict[str, np.ndarray]:
    if not source.long:
        return {each.name: np.arange(len(sheet)) for each in questions if each.columns[0] in sheet}
    cells = sheet[source.long.column]
    folded = np.array([fold(text) for text in cells.texts.to_pylist()], object)
    rows = {q.name: np.flatnonzero((folded == fold(q.name))[cells.index]) for q in questions}
    return {name: found for name, found in rows.items() if len(found)}


def question_numbers(asked: dict[str, np.ndarray], length: int) -> np.ndarray:
    """By row. NaN where it answers none of the study's questions."""
    numbers = np.full(length, np.nan)
    for number, rows in enumerate(asked.values()):
        numbers[rows] = number
    return numbers


def reasoning_column(source: Import, name: str) -> str | None:
    return source.reasoning and source.reasoning.replace("{column}", name)
