"""Answers that were simulated elsewhere."""

from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from respondiff.checks import imported, structure
from respondiff.config.profile import Outcome
from respondiff.config.sources import Import
from respondiff.config.spelling import code_text
from respondiff.config.study import StudyConfig
from respondiff.intake.import_layout import (
    open_import,
    questions_of,
    read_repeats,
    reasoning_column,
    rows_by_question,
    without_humans,
)
from respondiff.intake.probabilities import likeliest, read_probabilities
from respondiff.intake.state import Intake, SourceFile
from respondiff.intake.tables import texts_at
from respondiff.reading.scale import AnswerScale
from respondiff.survey.decoding import UNREADABLE, Decoded, decode
from respondiff.survey.sheet import numbered


def read_import(intake: Intake, config: StudyConfig, arm: str, source: Import) -> None:
    questions = list(questions_of(config, source))
    file = open_import(intake, source, questions)
    if file is None or not len(intake.ids):
        return
    if not source.long and not (questions := without_humans(intake, config, file, questions)):
        return
    file, respondent = intake.match(file)
    sheet = file.sheet
    asked = rows_by_question(sheet, source, questions)
    replicate = numbered(read_repeats(intake, file, source, respondent, asked))
    intake.checks += imported.coverage(sheet, source, [q.name for q in questions], set(asked))

    unreadable: Counter[tuple[str, str]] = Counter()
    total = 0
    for key, claim, name, by_code in (each for each in questions if each.name in asked):
        rows, outcome = asked[name], config.outcomes[key]
        question = {"arm": arm, "outcome": key, "claim": claim}
        if by_code:
            rows, masses = read_probabilities(intake, file, by_code)
            places, columns = np.nonzero(masses)
            intake.tables.add(
                "imported_probabilities",
                **question,
                respondent_id=intake.id_texts.take(respondent[rows[places]]),
                replicate=replicate[rows[places]],
                code=np.array([*by_code])[columns],
                probability=masses[places, columns],
            )
            texts = likeliest(masses, [*by_code])
        else:
            column = source.long.value if source.long else name
            decoded = decode(sheet[column].take(rows), outcome, source.missing)
            answered, entries = decoded.answers
            rows, texts = rows[answered], texts_at(replies(decoded), entries)
            scale = answer_scale(intake, key, outcome)
            intake.checks.append(
                imported.on_scale(file.suite, sheet, source, name, decoded, outcome)
            )
            unreadable.update(imported.unreadable_texts(name, decoded, scale))
        total += len(rows)
        intake.tables.add(
            "imported_answers",
            **question,
            respondent_id=intake.id_texts.take(respondent[rows]),
            replicate=replicate[rows],
            reply=texts,
            reasoning=reasoning(intake, file, reasoning_column(source, name), rows),
        )
    intake.checks.append(imported.readable(sheet, arm, unreadable, total))


def replies(decoded: Decoded) -> np.ndarray:
    """The code where the cell spells one. Otherwise the cell, to be read as any reply."""
    texts = decoded.cells.texts.take(decoded.cell).to_numpy(zero_copy_only=False)
    is_code = decoded.code != UNREADABLE
    texts[is_code] = [code_text(code) for code in decoded.code[is_code]]
    return texts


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
