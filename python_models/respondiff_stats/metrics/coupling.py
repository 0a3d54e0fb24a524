"""How tightly two outcomes go together within an arm."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Claims, Profiles, Series, Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, undefined, why_no_regression
from respondiff_stats.metrics.comparison import Comparison
from respondiff_stats.metrics.reference import excess, perfect_coupling, why_no_reference

SIMULATED_METRICS = ("coupling", "coupling_gap", "coupling_excess")


def no_coupling(_: Design, series: Series) -> Iterator[Finding]:
    metrics = SIMULATED_METRICS if isinstance(series, Simulation) else ("coupling",)
    yield from undefined(metrics, len(series.rows), "the study has a single outcome")


def coupling(design: Design, first: Series, second: Series) -> Iterator[Finding]:
    rows = np.intersect1d(first.rows, second.rows)
    design, first, second = design.among(rows), first.among(rows), second.among(rows)
    if reason := design.why_withheld:
        yield Finding("coupling", second.outcome, design.n, note=reason)
        return
    spearman, _ = weighted.correlations(first.scores, second.scores, design.replicate_weights)
    yield measured("coupling", second.outcome, design.n, spearman)


def simulated_coupling(
    design: Design,
    first: Simulation,
    second: Simulation,
    profiles: Profiles,
    first_claims: Claims,
    second_claims: Claims,
) -> Iterator[Finding]:
    rows = np.intersect1d(first.rows, second.rows)
    first, second = first.among(rows), second.among(rows)
    pair = Comparison(design, first, profiles, first_claims)
    term, n = second.outcome, len(rows)
    if reason := pair.design.why_withheld:
        yield from undefined(SIMULATED_METRICS, n, reason, [term])
        return
    spearman, pearson = weighted.correlations(first.scores, second.scores, pair.weights)
    human_spearman, _ = weighted.correlations(first.human_scores, second.human_scores, pair.weights)
    yield measured("coupling", term, n, spearman)
    yield measured("coupling_gap", term, n, spearman - human_spearman, human_spearman[0])

    if reason := why_no_reference(first) or why_no_regression(pair.profiles.features):
        yield Finding("coupling_excess", term, n, note=reason)
        return
    perfect = perfect_coupling(pair, Comparison(design, second, profiles, second_claims))
    perfect[np.isnan(human_spearman)] = np.nan
    yield excess("coupling_excess", term, n, pearson, perfect)
