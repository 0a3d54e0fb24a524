"""Alters and their ties: from numbered columns of the survey, or from lists of their own."""

import numpy as np
import pandas as pd

from respondiff.checks import network, structure
from respondiff.checks.scales import not_only_ticks
from respondiff.config.profile import Alters
from respondiff.config.scale import Scale
from respondiff.config.sources import AlterList, EdgeList
from respondiff.config.study import StudyConfig
from respondiff.intake.respondents import Respondents
from respondiff.intake.state import Intake
from respondiff.intake.tables import texts_at
from respondiff.survey.decoding import Decoded
from respondiff.survey.sheet import positions


def read_slots(respondents: Respondents, config: StudyConfig, alters: Alters) -> None:
    intake = respondents.intake
    everyone = np.arange(len(intake.ids))
    exists = np.zeros((len(everyone), (alters.slots or 0) + 1), bool)
    for key, attribute in alters.attributes.items():
        columns = []
        for slot, column in alters.attribute_columns(key).items():
            if decoded := respondents.decode(column, attribute):
                add_answers(intake, key, decoded, everyone, np.full(len(everyone), slot))
                exists[decoded.answers[0], slot] = True
                columns.append(decoded)
        finish_attribute(intake, config, config.survey.file, key, columns)
    intake.checks.append(network.most_have_alters(config.survey.file, exists.sum(axis=1) > 0))
    rows, slots = np.nonzero(exists)
    intake.tables.add("alters", respondent_id=intake.id_texts.take(rows), alter_number=slots)

    if not (alters.ties and alters.ties.column):
        return
    columns, is_odd = [], np.zeros(len(everyone), bool)
    for (a, b), column in alters.tie_columns().items():
        if decoded := respondents.decode(column, Scale(nominal=True, missing=alters.ties.missing)):
            rows, entries = decoded.answers
            is_tied = np.bincount(rows, decoded.is_among(alters.ties.tied)[entries]) > 0
            rows = np.unique(rows)
            add_ties(intake, rows, a, b, is_tied[rows])
            is_odd[rows] |= ~(exists[rows, a] & exists[rows, b])
            columns.append(decoded)
    survey = respondents.files[0].sheet
    intake.checks.append(network.ties_to_alters(survey, alters.ties.column, is_odd))
    intake.checks += network.codes_occur(survey.file, "tied", alters.ties.tied, columns, {})


def read_lists(intake: Intake, config: StudyConfig, alters: Alters, source: AlterList) -> None:
    names = [attribute.column for attribute in alters.attributes.values()]
    if (file := intake.open(source, [source.alter], names)) is None:
        return
    file, respondent = intake.match(file, is_partial=True)
    sheet, suite = file.sheet, file.suite
    alter = sheet[source.alter].ids()
    mend = "`alter` must tell a respondent's alters apart."
    sizes = np.bincount(respondent, minlength=len(intake.ids))
    intake.checks += [
        structure.ids_present(suite, sheet, source.alter),
        structure.ids_unique(suite, sheet, {source.id: respondent, source.alter: alter}, mend),
        network.network_size(sheet, source.id, sizes),
        network.most_have_alters(source.file, sizes > 0),
        *structure.columns_present(suite, sheet, names),
    ]
    number = number_alters(respondent, alter)
    intake.tables.add("alters", respondent_id=intake.id_texts.take(respondent), alter_number=number)

    is_described = np.full(len(sheet), not alters.attributes)
    for key, attribute in alters.attributes.items():
        if attribute.column in sheet:
            decoded = intake.decode(file, attribute.column, attribute)
            intake.checks.append(not_only_ticks(sheet, attribute.column, decoded))
            add_answers(intake, key, decoded, respondent, number)
            finish_attribute(intake, config, source.file, key, [decoded])
            is_described[decoded.answers[0]] = True
    intake.checks.append(network.alters_described(sheet, source.alter, is_described))
    if alters.edges and network.load(sizes) <= 1:
        read_edges(intake, alters, alters.edges, alter_keys(respondent, alter), number, sizes)


def number_alters(respondent: np.ndarray, alter: np.ndarray) -> np.ndarray:
    """1, 2, ... in order of the alters' ids, so that sorting the file changes no prompt."""
    ids = pd.Series(alter, dtype="str").fillna("")
    frame = pd.DataFrame({"respondent": respondent, "length": ids.str.len(), "id": ids})
    ranks = frame.sort_values(["length", "id"]).groupby("respondent").cumcount()
    return ranks.sort_index().to_numpy() + 1


def alter_keys(respondent: np.ndarray, alter: np.ndarray) -> np.ndarray:
    keys = pd.Series(respondent).astype("str") + "/" + pd.Series(alter, dtype="str")
    return keys.to_numpy(object)


def read_edges(
    intake: Intake,
    alters: Alters,
    source: EdgeList,
    keys: np.ndarray,
    number: np.ndarray,
    sizes: np.ndarray,
) -> None:
    """Every pair of a respondent's alters is known: tied if the list has it, in either order."""
    ties = alters.ties
    kinds = [ties.column] if ties and ties.column else []
    if (file := intake.open(source, [*source.between, *kinds], [])) is None:
        return
    file, respondent = intake.match(file, is_partial=True)
    sheet = file.sheet
    a, b = (
        np.append(number, 0)[positions(alter_keys(respondent, sheet[end].ids()), keys)]
        for end in source.between
    )
    is_joined = (a > 0) & (b > 0) & (a != b)
    intake.checks += network.edges_join_alters(sheet, source.between, is_joined)
    is_tied, is_unknown = is_joined, np.zeros(len(sheet), bool)
    if ties and ties.column:
        decoded = intake.decode(file, ties.column, Scale(nominal=True, missing=ties.missing))
        rows, entries = decoded.answers
        hits = np.bincount(rows, decoded.is_among(ties.tied)[entries], len(sheet))
        is_tied = is_joined & (hits > 0)
        is_unknown = is_joined & (np.bincount(rows, minlength=len(sheet)) == 0)
        intake.checks += network.codes_occur(sheet.file, "tied", ties.tied, [decoded], {})

    base = sizes.max(initial=0) + 1
    listed = (respondent * base + np.minimum(a, b)) * base + np.maximum(a, b)
    for size in np.unique(sizes[sizes > 1]):
        owners = np.flatnonzero(sizes == size)
        first, second = (np.tile(end + 1, len(owners)) for end in np.triu_indices(size, 1))
        owners = owners.repeat(size * (size - 1) // 2)
        pairs = pd.Index((owners * base + first) * base + second)
        of_size = sizes[respondent] == size
        tied = pairs.isin(listed[is_tied & of_size])
        known = tied | ~pairs.isin(listed[is_unknown & of_size])
        add_ties(intake, owners[known], first[known], second[known], tied[known])


def add_answers(
    intake: Intake, key: str, decoded: Decoded, respondent: np.ndarray, number: np.ndarray
) -> None:
    rows, entries = decoded.answers
    intake.tables.add(
        "alter_answers",
        respondent_id=intake.id_texts.take(respondent[rows]),
        alter_number=number[rows],
        attribute=key,
        code=decoded.code[entries],
        label=texts_at(decoded.label, entries),
    )


def add_ties(
    intake: Intake,
    respondent: np.ndarray,
    a: int | np.ndarray,
    b: int | np.ndarray,
    is_tied: np.ndarray,
) -> None:
    ids = intake.id_texts.take(respondent)
    intake.tables.add("alter_ties", respondent_id=ids, alter_a=a, alter_b=b, is_tied=is_tied)


def finish_attribute(
    intake: Intake, config: StudyConfig, file: str, key: str, columns: list[Decoded]
) -> None:
    assert config.alters
    attribute = config.alters.attributes[key]
    source = config.alters.list or config.survey
    intake.add_labels("attribute", key, attribute, columns, source.missing)
    for name, variable in config.variables.items():
        if key in variable.share:
            intake.checks += network.codes_occur(
                file, name, variable.share[key], columns, attribute.values
            )
