"""Who is in the study and who was drawn to answer, and their weights, strata and clusters."""

from dataclasses import replace

import numpy as np

from respondiff.checks import sampling, structure
from respondiff.config.sources import Survey
from respondiff.config.spelling import fold
from respondiff.errors import UserError
from respondiff.intake.respondents import Respondents
from respondiff.survey.expressions import is_missing, rows_where
from respondiff.survey.sandbox import mentioned_columns
from respondiff.survey.sheet import Sheet, numbered


def read_sampling(respondents: Respondents, survey: Survey) -> np.ndarray | None:
    """Returns whether each respondent was drawn to answer, if that can be told."""
    intake = respondents.intake
    weights = read_weights(respondents, survey.weight)
    strata = read_units(respondents, "strata", survey.strata)
    clusters = read_units(respondents, "cluster", survey.cluster)
    intake.tables.add("respondents", respondent_id=intake.id_texts)
    is_sampled = read_sampled(respondents, survey.sampled)
    design = {"weight": weights, "stratum": strata, "cluster": clusters, "is_sampled": is_sampled}
    intake.tables.add("sampling", respondent_id=intake.id_texts, **design)

    if survey.strata and strata is not None:
        sheet = respondents.home(survey.strata)
        intake.checks.append(sampling.strata_vary(sheet, survey.strata, strata, clusters))
    if survey.cluster and clusters is not None:
        sheet = respondents.home(survey.cluster)
        intake.checks.append(sampling.enough_clusters(sheet, survey.cluster, strata, clusters))
    return is_sampled


def read_sampled(respondents: Respondents, condition: str | None) -> np.ndarray | None:
    if not condition:
        return np.ones(len(respondents.ids), bool)
    checks, sheet = respondents.intake.checks, joined_sheet(respondents, condition)
    try:
        is_sampled = rows_where(sheet, condition, "`sampled`")
    except UserError as error:
        checks.append(structure.readable(sheet.file, error))
        return None
    checks += sampling.some_are_sampled(sheet.file, condition, is_sampled)
    return is_sampled if is_sampled.any() else None


def joined_sheet(respondents: Respondents, sql: str) -> Sheet:
    """The survey, with the columns that `sql` mentions from the files that are joined to it."""
    survey, *joins = respondents.files
    names = [name for file in respondents.files for name in mentioned_columns(file.sheet, sql)]
    homes = {name: respondents.find(name) for name in names if fold(name) != fold(survey.source.id)}
    added = {name: home.sheet[name] for name, home in homes.items() if home and home is not survey}
    others = [name for file in joins for name in file.sheet.names if name not in survey.sheet]
    header = list(dict.fromkeys([*survey.sheet.header, *others]))
    return replace(survey.sheet, header=header, columns=survey.sheet.columns | added)


def read_weights(respondents: Respondents, column: str | None) -> np.ndarray | None:
    """Also leaves out of the study whoever has weight 0."""
    if not column or not (file := respondents.find(column)):
        return None
    cells = file.sheet[column]
    # `missing` may hold 0 as a code, but here it has its own meaning.
    is_absent = is_missing(cells, file.source) & (cells.numbers != 0)
    weights = np.where(is_absent, np.nan, cells.numbers)[cells.index]
    results = sampling.weights_usable(file.suite, file.sheet, column, weights)
    respondents.intake.checks += results
    if any(each.severity == "error" and not each.is_passed for each in results):
        return None
    respondents.keep(weights > 0)
    return weights[weights > 0]


def read_units(respondents: Respondents, key: str, column: str | None) -> np.ndarray | None:
    """Numbered in the order of their names, which go no further."""
    if not column or not (file := respondents.find(column)):
        return None
    names = file.sheet[column].ids()
    respondents.intake.checks.append(
        sampling.units_named(file.suite, file.sheet, key, column, names)
    )
    return numbered(np.array([name and fold(name) for name in names], object))
