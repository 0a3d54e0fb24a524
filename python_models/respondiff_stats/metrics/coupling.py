"""How tightly two outcomes go together within an arm."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.draws import Draws
from respondiff_stats.finding import (
    SMALLEST_GROUP,
    TOO_FEW,
    Finding,
    measured,
    undefined,
    why_no_regression,
)
from respondiff_stats.least_squares import LeastSquares, variances
from respondiff_stats.metrics.reference import excess, perfect_covariance, why_no_reference
from respondiff_stats.study import Profiles, Series


def coupling_metrics(series: Series) -> list[str]:
    return ["coupling", "coupling_gap", "coupling_excess"] if series.simulation else ["coupling"]


def coupling_findings(
    profiles: Profiles, draws: Draws, first: Series, second: Series
) -> Iterator[Finding]:
    rows = np.intersect1d(first.rows, second.rows)
    term, n = second.outcome.name, len(rows)
    if n < SMALLEST_GROUP:
        yield from undefined(coupling_metrics(first), n, TOO_FEW, [term])
        return
    first, second, counts = _among(first, rows), _among(second, rows), draws.counts[:, rows]
    spearman, pearson = weighted.correlations(first.scores, second.scores, counts)
    yield measured("coupling", term, n, spearman)
    if not (first.simulation and second.simulation):
        return

    humans = first.simulation.human_scores, second.simulation.human_scores
    human_spearman, _ = weighted.correlations(*humans, counts)
    yield measured("coupling_gap", term, n, spearman - human_spearman, human_spearman[0])

    features = profiles.features[rows]
    if reason := why_no_reference(first.simulation) or why_no_regression(features):
        yield Finding("coupling_excess", term, n, note=reason)
        return
    fit = LeastSquares(features, np.hstack([first.targets, second.targets]), counts)
    outcomes = [(first, first.simulation), (second, second.simulation)]
    _, covariance = perfect_covariance(profiles, outcomes, fit, counts)
    perfect = (covariance[:, 0, 1] / np.sqrt(variances(covariance).prod(axis=1))).clip(-1, 1)
    perfect[np.isnan(human_spearman)] = np.nan
    yield excess("coupling_excess", term, n, pearson, perfect)


def _among(series: Series, rows: np.ndarray) -> Series:
    kept = np.searchsorted(series.rows, rows)
    simulation = series.simulation and replace(
        series.simulation,
        human_scores=series.simulation.human_scores[kept],
        answers=series.simulation.answers[kept],
        averaged=series.simulation.averaged[kept],
    )
    return replace(series, rows=rows, scores=series.scores[kept], simulation=simulation)
