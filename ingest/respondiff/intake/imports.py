"""Answers that were simulated elsewhere."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from respondiff.checks import imported, structure
from respondiff.config.profile import Outcome
from respondiff.config.sources import Import
from respondiff.config.spelling import code_text, fold
from respondiff.config.study import StudyConfig
from respondiff.intake.state import Intake, SourceFile
from respondiff.intake.tables import texts_at
from respondiff.reading.scale import AnswerScale
from respondiff.survey.decoding import UNREADABLE, Decoded, decode
from respondiff.survey.sheet import Sheet


def read_import(intake: Intake, config: StudyConfig, arm: str, source: Import) -> None:
    questions = list(questions_of(config, source))
    layout = [source.long.column, source.long.value] if source.long else []
    replicate = [source.replicate] if source.replicate else []
    names = [] if source.long else [name for _, _, name in questions]
    reasonings = [reasoning_column(source, name) or name for name in names or layout]
    required = [] if source.long else [*source.columns.values()]
    file = intake.open(source, [*layout, *replicate, *required], [*names, *reasonings])
    if file is None or not len(intake.ids):
        return
    if not source.long and intake.holds_humans(file):
        humans = {
            fold(c) for each in config.outcomes.values() for c in each.column_by_claim.values()
        }
        questions = [question for question in questions if fold(question[2]) not in humans]
        intake.checks.append(imported.not_the_humans(file.sheet, names, has_others=bool(questions)))
        if not questions:
            return
    file, respondent = intake.match(file)
    sheet, suite = file.sheet, file.suite
    repeats = sheet[replicate[0]].ids() if replicate else np.full(len(sheet), "1", object)
    if replicate:
        intake.checks.append(structure.ids_present(suite, sheet, replicate[0]))
    asked = rows_by_question(sheet, source, [name for _, _, name in questions])
    key_parts = {source.id: respondent}
    if source.long:
        key_parts[source.long.column] = question_numbers(asked, len(sheet))
    if source.replicate:
        key_parts[source.replicate] = repeats
    mend = "If they are repeated answers, name the column that numbers them in `replicate`."
    intake.checks.append(structure.ids_unique(suite, sheet, key_parts, mend))
    intake.checks += imported.coverage(
        sheet, source, [name for _, _, name in questions], set(asked)
    )

    number = number_replicates(repeats)
    scales = {key: answer_scale(intake, key, outcome) for key, outcome in config.outcomes.items()}
    unreadable: Counter[tuple[str, str]] = Counter()
    total = 0
    for key, claim, name in questions:
        if name not in asked:
            continue
        rows, column = asked[name], source.long.value if source.long else name
        decoded = decode(sheet[column].take(rows), config.outcomes[key], source.missing)
        answered, entries = decoded.answers
        rows = rows[answered]
        intake.checks.append(
            imported.on_scale(suite, sheet, source, name, decoded, config.outcomes[key])
        )
        unreadable.update(imported.unreadable_texts(name, decoded, scales[key]))
        total += len(rows)
        intake.tables.add(
            "imported_answers",
            arm=arm,
            respondent_id=intake.id_texts.take(respondent[rows]),
            outcome=key,
            claim=claim,
            replicate=number[rows],
            reply=texts_at(replies(decoded), entries),
            reasoning=reasoning(intake, file, reasoning_column(source, name), rows),
        )
    intake.checks.append(imported.readable(sheet, arm, unreadable, total))


def questions_of(config: StudyConfig, source: Import) -> Iterator[tuple[str, str | None, str]]:
    """Each outcome and claim, with the name that the import has for it."""
    renamed = {fold(theirs): own for theirs, own in source.columns.items()}
    for key, outcome in config.outcomes.items():
        for claim, column in outcome.column_by_claim.items():
            yield key, claim, renamed.get(fold(column), column)


def rows_by_question(sheet: Sheet, source: Import, names: list[str]) -> dict[str, np.ndarray]:
    if not source.long:
        return {name: np.arange(len(sheet)) for name in names if name in sheet}
    cells = sheet[source.long.column]
    folded = np.array([fold(text) for text in cells.texts.to_pylist()], object)
    rows = {name: np.flatnonzero((folded == fold(name))[cells.index]) for name in names}
    return {name: found for name, found in rows.items() if len(found)}


def question_numbers(asked: dict[str, np.ndarray], length: int) -> np.ndarray:
    """By row. NaN where it answers none of the study's questions."""
    numbers = np.full(length, np.nan)
    for number, rows in enumerate(asked.values()):
        numbers[rows] = number
    return numbers


def number_replicates(repeats: np.ndarray) -> np.ndarray:
    index, distinct = pd.factorize(repeats, use_na_sentinel=False)
    order = sorted(range(len(distinct)), key=lambda n: (len(str(distinct[n])), str(distinct[n])))
    return np.argsort(order)[index] + 1


def replies(decoded: Decoded) -> np.ndarray:
    """The code where the cell spells one. Otherwise the cell, to be read as any reply."""
    texts = decoded.cells.texts.take(decoded.cell).to_numpy(zero_copy_only=False)
    is_code = decoded.code != UNREADABLE
    texts[is_code] = [code_text(code) for code in decoded.code[is_code]]
    return texts


def reasoning_column(source: Import, name: str) -> str | None:
    return source.reasoning and source.reasoning.replace("{column}", name)


def reasoning(
    intake: Intake, file: SourceFile, column: str | None, rows: np.ndarray
) -> pa.Array | None:
    if column is None:
        return None
    if column not in file.sheet:
        intake.checks += structure.columns_present(file.suite, file.sheet, [column])
        return None
    cells = file.sheet[column]
    index = cells.index[rows]
    return cells.texts.take(pa.array(index, mask=cells.is_blank[index]))


def answer_scale(intake: Intake, key: str, outcome: Outcome) -> AnswerScale:
    """As the warehouse will have it, with any labels that came from the survey's file."""
    is_own = (pc.field("owner_kind") == "outcome") & (pc.field("owner") == key)
    rows = pa.concat_tables(intake.tables.parts["scale_labels"]).filter(is_own).to_pylist()
    labels = {row["code"]: row["label"] for row in rows}
    assert outcome.limits
    has_range = outcome.range is not None
    return AnswerScale(
        (*labels,), (*labels.values(),), *outcome.limits, has_range, outcome.decimals
    )
