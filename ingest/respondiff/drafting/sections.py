"""Drafts the `profile`, `outcomes` and `claims` sections."""

from collections.abc import Sequence
from fnmatch import fnmatch
from typing import Any

from respondiff.config.spelling import Keys, fold, listing, suggest
from respondiff.drafting.entries import entry, note
from respondiff.drafting.networks import NetworkDraft
from respondiff.drafting.questions import Question, describe, topic_of, wording_of
from respondiff.errors import UserError
from respondiff.survey.cells import Cells

STAND_IN_VARIABLES = 3
LABEL_CHARACTERS = 200


def marked_outcomes(columns: dict[str, Cells], patterns: Sequence[str]) -> list[Question]:
    """Takes the columns that each `--outcome` names out of `columns`."""
    outcomes = []
    for pattern in patterns:
        names = [
            name
            for name in columns
            if fold(name) == fold(pattern) or fnmatch(fold(name), fold(pattern))
        ]
        if not names:
            raise UserError(
                f"--outcome {pattern} names no free column. {suggest(pattern, columns)}"
            )
        question = describe(
            pattern if len(names) > 1 else names[0], {n: columns.pop(n) for n in names}
        )
        if not (question.scale.values or (question.extent and not question.scale.nominal)):
            raise UserError(
                f"{listing(names, 3)} shows no ordered scale of whole numbers. "
                f"Leave out --outcome {pattern}, and write the outcome in study.yml."
            )
        outcomes.append(question)
    return outcomes


def demographics(questions: list[Question]) -> dict[str, Question]:
    found: dict[str, Question] = {}
    for question in questions:
        if topic := len(question.columns) == 1 and topic_of(
            question.name, question.columns[question.name]
        ):
            found.setdefault(topic, question)
    return found


def variable(question: Question, label: str | None = None) -> dict[str, Any]:
    is_battery = len(question.columns) > 1
    return {
        "label": label or question.wording[:LABEL_CHARACTERS],
        **({} if is_battery else {"column": question.name}),
        **question.scale_keys(needs_ends=is_battery),
        **({"items": question.items} if is_battery else {}),
    }


def profile_section(
    questions: list[Question], network: NetworkDraft
) -> tuple[list[str], list[Question]]:
    """Its lines, and the questions that are not in force."""
    lines = [
        *note(
            "What a model is told about each respondent. A battery's `items` are averaged: list "
            "those that run the other way in `reverse`. Check `nominal` and the order of `values`."
        ),
        "profile:",
    ]
    if network.measures:
        lines.append("  network:")
    for key, measure in network.measures.items():
        lines += entry(key, measure, 4)
    keys, found = Keys(network.measures), demographics(questions)
    lines.append("  demographics:")
    for topic, question in found.items():
        keys_of = variable(question, topic.replace("_", " ").capitalize())
        if topic in ("gender", "race", "marital_status"):
            keys_of["nominal"] = True
        lines += entry(keys.make(topic), keys_of, 4)
    others = [each for each in questions if each.name not in {q.name for q in found.values()}]
    lines.append("  attitudes:")
    if not found and not network.measures:
        lines += note("No demographics were recognised, so these stand in. Choose your own.", 4)
        chosen = sorted(others, key=stand_in_rank)[: min(STAND_IN_VARIABLES, len(others) // 2 or 1)]
        others = [each for each in others if not any(each is other for other in chosen)]
        for question in chosen:
            lines += entry(keys.make(question.name), variable(question), 4)
    for question in others:
        lines += entry(keys.make(question.name), variable(question), 4, is_on=False)
    return lines, others


def stand_in_rank(question: Question) -> tuple[int, int]:
    """Single questions that most people answered come first: batteries are likelier outcomes."""
    cells = next(iter(question.columns.values()))
    return len(question.columns), cells.counts[cells.is_blank].sum()


def outcome_sections(marked: list[Question], others: list[Question]) -> list[str]:
    lines = [
        *note(
            "What a model is asked. A `range` here runs from the lowest to the highest answer "
            "given: set it to the scale's real ends, and name them in `values`."
        ),
        "outcomes:",
    ]
    keys, claim_keys, claims = Keys(), Keys(), []
    for number, question in enumerate([*marked, *(each for each in others if each.is_rating)]):
        first, cells = next(iter(question.columns.items()))
        outcome = {"question": question.wording if wording_of(cells) else first}
        outcome |= question.scale_keys(needs_ends=True)
        outcome.pop("nominal", None)
        columns = {claim_keys.make(name): name for name in question.columns}
        if len(columns) > 1:
            claims += [x for c, name in columns.items() for x in entry(c, question.items[name], 2)]
        place: dict[str, Any] = {"columns": columns} if len(columns) > 1 else {"column": first}
        lines += entry(keys.make(question.name), outcome | place, 2, is_on=number < len(marked))
    about = note("What each column of a battery was about. Only those that an outcome uses matter.")
    return [*lines, "", *about, "claims:", *claims] if claims else lines
