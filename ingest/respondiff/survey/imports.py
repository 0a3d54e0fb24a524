"""Answers that were simulated elsewhere."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from respondiff.checks import structure
from respondiff.checks.imported import on_scale, readable, unreadable_texts
from respondiff.checks.suite import Check, Kind, between, none_of
from respondiff.config.profile import Outcome
from respondiff.config.sources import Import
from respondiff.config.spelling import code_text, fold, listing
from respondiff.config.study import StudyConfig
from respondiff.reading.scale import AnswerScale
from respondiff.survey.cells import Cells
from respondiff.survey.decoding import UNREADABLE, Decoded, decode
from respondiff.survey.intake import Intake
from respondiff.survey.sheet import Sheet
from respondiff.survey.tables import texts_at

ANY_QUESTION = Kind("import_has_answers", "error", "The import answers some question.")
NOT_HUMANS = Kind("import_is_not_the_survey", "error", "The import is not the human answers.")
ALL_QUESTIONS = Kind("import_covers_questions", "warning", "The import answers every question.")


def read_import(intake: Intake, config: StudyConfig, arm: str, source: Import) -> None:
    questions = list(questions_of(config, source))
    layout = [source.long.column, source.long.value] if source.long else []
    replicate = [source.replicate] if source.replicate else []
    names = [] if source.long else [name for _, _, name in questions]
    reasonings = [reasoning_column(source, name) or name for name in names or layout]
    required = [] if source.long else [*source.columns.values()]
    sheet = intake.open(source, [*layout, *replicate, *required], [*names, *reasonings])
    if sheet is None or not len(intake.ids):
        return
    if not source.long and intake.holds_humans(sheet, source):
        humans = {
            fold(c) for each in config.outcomes.values() for c in each.column_by_claim.values()
        }
        questions = [question for question in questions if fold(question[2]) not in humans]
        intake.checks.append(not_the_humans(sheet, names, has_others=bool(questions)))
        if not questions:
            return
    sheet, respondent = intake.match(sheet, source)
    repeats = sheet[replicate[0]].ids() if replicate else np.full(len(sheet), "1", object)
    if replicate:
        intake.checks.append(structure.ids_present(sheet, replicate[0]))
    asked = rows_by_question(sheet, source, [name for _, _, name in questions])
    question = np.full(len(sheet), np.nan)
    for position, rows in enumerate(asked.values()):
        question[rows] = position
    keys = structure.row_keys(respondent, question, repeats)
    mend = "If they are repeated answers, name the column that numbers them in `replicate`."
    intake.checks.append(
        structure.ids_unique(sheet, [source.id, *layout[:1], *replicate], keys, mend)
    )
    intake.checks += coverage(sheet, source, [name for _, _, name in questions], set(asked))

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
        intake.checks.append(on_scale(sheet, name, decoded, config.outcomes[key]))
        unreadable.update(unreadable_texts(name, decoded, scales[key]))
        total += len(rows)
        intake.tables.add(
            "imported_answers",
            arm=arm,
            respondent_id=intake.id_texts.take(respondent[rows]),
            outcome=key,
            claim=claim,
            replicate=number[rows],
            reply=texts_at(replies(decoded), entries),
            reasoning=reasoning(intake, sheet, reasoning_column(source, name), rows),
        )
    intake.checks.append(readable(sheet, arm, unreadable, total))


def questions_of(config: StudyConfig, source: Import) -> Iterator[tuple[str, str | None, str]]:
    """Each outcome and claim, with the name that the import has for it."""
    renamed = {fold(theirs): own for theirs, own in source.columns.items()}
    for key, outcome in config.outcomes.items():
        for claim, column in outcome.column_by_claim.items():
            yield key, claim, renamed.get(fold(column), column)


def not_the_humans(sheet: Sheet, names: list[str], has_others: bool) -> Check:
    message = (
        f"The import reads the survey's own rows, where {listing(names)} holds the human answers. "
        "Map the simulated columns in `columns`, or keep other rows with `where`."
    )
    return none_of(NOT_HUMANS, sheet.file, None, 0 if has_others else len(sheet), message)


def rows_by_question(sheet: Sheet, source: Import, names: list[str]) -> dict[str, np.ndarray]:
    if not source.long:
        return {name: np.arange(len(sheet)) for name in names if name in sheet}
    cells = sheet[source.long.column]
    folded = np.array([fold(text) for text in cells.texts.to_pylist()], object)
    rows = {name: np.flatnonzero((folded == fold(name))[cells.index]) for name in names}
    return {name: found for name, found in rows.items() if len(found)}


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
    intake: Intake, sheet: Sheet, column: str | None, rows: np.ndarray
) -> pa.Array | None:
    if column is None:
        return None
    if column not in sheet:
        intake.checks.append(structure.column_present([sheet], column))
        return None
    cells: Cells = sheet[column]
    index = cells.index[rows]
    return cells.texts.take(pa.array(index, mask=cells.is_blank[index]))


def coverage(sheet: Sheet, source: Import, names: list[str], found: set[str]) -> list[Check]:
    if not len(sheet):
        return []
    absent = [name for name in names if name not in found]
    present = sheet[source.long.column].texts.to_pylist() if source.long else []
    mend = "Where its names differ from the survey's, map them in `columns`."
    nothing = (
        f"It answers none of the outcomes' columns. It has {listing(present or sheet.header)}. "
        f"{mend} A table with one row per answer needs `long`."
    )
    some = f"It has no answers for {listing(absent)}. {mend}"
    lacking = [len(absent)] if found else []
    return [
        Check(
            ANY_QUESTION, sheet.file, None, between(1, None), [len(found)], lambda _: nothing, [0]
        ),
        Check(ALL_QUESTIONS, sheet.file, None, between(0, 0), lacking, lambda _: some, [0]),
    ]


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
