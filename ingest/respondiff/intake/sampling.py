"""Who is in the sample, and their weights, strata and clusters."""

import numpy as np

from respondiff.checks import sampling
from respondiff.config.sources import Survey
from respondiff.config.spelling import fold
from respondiff.intake.respondents import Respondents
from respondiff.survey.expressions import is_missing
from respondiff.survey.sheet import numbered


def read_sampling(respondents: Respondents, survey: Survey) -> None:
    intake = respondents.intake
    weights = read_weights(respondents, survey.weight)
    strata = read_units(respondents, "strata", survey.strata)
    clusters = read_units(respondents, "cluster", survey.cluster)
    intake.tables.add("respondents", respondent_id=intake.id_texts)
    design = {"weight": weights, "stratum": strata, "cluster": clusters}
    intake.tables.add("sampling", respondent_id=intake.id_texts, **design)

    if survey.strata and strata is not None:
        sheet = respondents.home(survey.strata)
        intake.checks.append(sampling.strata_vary(sheet, survey.strata, strata, clusters))
    if survey.cluster and clusters is not None:
        sheet = respondents.home(survey.cluster)
        intake.checks.append(sampling.enough_clusters(sheet, survey.cluster, strata, clusters))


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
