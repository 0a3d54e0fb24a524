"""The respondents' own answers: their profiles and their outcomes."""

import numpy as np

from respondiff.checks import patterns, treatments
from respondiff.checks.scales import not_only_ticks
from respondiff.config.profile import Outcome
from respondiff.config.scale import Scale
from respondiff.config.study import StudyConfig
from respondiff.intake.boxes import read_boxes
from respondiff.intake.respondents import Respondents
from respondiff.intake.tables import texts_at
from respondiff.survey.decoding import Decoded


def read_profiles(respondents: Respondents, config: StudyConfig) -> None:
    intake = respondents.intake
    for key, variable in config.variables.items():
        if variable.checked:
            read_boxes(respondents, key, variable)
            continue
        columns = decode_battery(respondents, key, variable.survey_columns, variable)
        for item, decoded in columns.items():
            rows, entries = decoded.answers
            intake.tables.add(
                "profile_answers",
                respondent_id=respondents.ids.take(rows),
                variable=key,
                item=item,
                code=decoded.code[entries],
                label=texts_at(decoded.label, entries),
            )
        if variable.column and columns:
            sheet = respondents.home(variable.column)
            intake.checks.append(not_only_ticks(sheet, variable.column, columns[variable.column]))
        intake.add_labels("variable", key, variable, [*columns.values()], config.survey.missing)
        if variable.items and columns:
            file = respondents.home(variable.survey_columns[0]).file
            intake.checks += patterns.items_agree(file, key, variable, code_matrix(columns))


def read_outcomes(
    respondents: Respondents, config: StudyConfig, is_assigned: dict[str, np.ndarray]
) -> None:
    intake = respondents.intake
    for key, outcome in config.outcomes.items():
        columns = decode_battery(respondents, key, [*outcome.column_by_claim.values()], outcome)
        for claim, (name, decoded) in zip(outcome.column_by_claim, columns.items(), strict=False):
            rows, entries = decoded.answers
            if outcome.treatment in is_assigned:
                is_kept = is_assigned[outcome.treatment][rows]
                sheet = respondents.home(name)
                intake.checks.append(
                    treatments.assigned(sheet, name, outcome.treatment, rows[~is_kept])
                )
                rows, entries = rows[is_kept], entries[is_kept]
            intake.tables.add(
                "human_answers",
                respondent_id=respondents.ids.take(rows),
                outcome=key,
                claim=claim,
                answer=decoded.code[entries],
            )
        intake.checks.append(patterns.claims_worded(key, outcome, config.claims))
        intake.add_labels("outcome", key, outcome, [*columns.values()], config.survey.missing)
        if not outcome.column_by_claim:
            labels = {"code": [*outcome.values], "label": [*outcome.values.values()]}
            intake.tables.add("scale_labels", owner_kind="outcome", owner=key, **labels)


def decode_battery(
    respondents: Respondents, key: str, names: list[str], scale: Scale
) -> dict[str, Decoded]:
    """Columns that share a scale. Empty if one is absent."""
    columns = {name: found for name in names if (found := respondents.decode(name, scale))}
    if not names or len(columns) < len(names):
        return {}
    sheet = respondents.home(names[0])
    has_answer = np.zeros(len(sheet), bool)
    for decoded in columns.values():
        has_answer[decoded.answers[0]] = True
    respondents.intake.checks += patterns.answered(
        sheet.file, key, has_answer, is_outcome=isinstance(scale, Outcome)
    )
    respondents.intake.checks += patterns.straight_lining(sheet, key, code_matrix(columns))
    return columns


def code_matrix(columns: dict[str, Decoded]) -> np.ndarray:
    return np.column_stack([decoded.codes_by_row() for decoded in columns.values()])
