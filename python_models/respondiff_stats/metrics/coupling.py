"""How tightly two outcomes go together within an arm."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import correlations
from respondiff_stats.arrays import Claims, Profiles, Series, Simulation
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, tested, undefined
from respondiff_stats.metrics.comparison import Comparison
from respondiff_stats.metrics.reference import coupling_excess, why_no_reference

OWN_METRICS = ("coupling", "linear_coupling")
SIMULATED_METRICS = (*OWN_METRICS, "coupling_gap", "linear_coupling_gap", "coupling_excess")
NO_RANKS = "the answers are probabilities, whose ranks overstate it: see linear_coupling"


def no_coupling(_: Design, series: Series) -> Iterator[Finding]:
    metrics = SIMULATED_METRICS if isinstance(series, Simulation) else OWN_METRICS
    yield from undefined(
        metrics, len(series.rows), "the study has a single outcome with an ordered scale"
    )


def coupling(design: Design, first: Series, second: Series) -> Iterator[Finding]:
    rows = np.intersect1d(first.rows, second.rows)
    design, first, second = design.among(rows), first.among(rows), second.among(rows)
    if reason := design.why_withheld:
        yield from undefined(OWN_METRICS, design.n, reason, [second.outcome])
        return
    for metric, replicates in _couplings(first, second, design.replicate_weights).items():
        yield measured(metric, second.outcome, design, replicates)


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
    other = Comparison(design, second, profiles, second_claims)
    term, n = second.outcome, len(rows)
    if reason := pair.design.why_withheld:
        yield from undefined(SIMULATED_METRICS, n, reason, [term])
        return
    own = _couplings(first, second, pair.weights)
    humans = _couplings(first.humans, second.humans, pair.weights)
    for metric in OWN_METRICS:
        if metric not in own:
            yield from undefined([metric, f"{metric}_gap"], n, NO_RANKS, [term])
            continue
        yield measured(metric, term, pair.design, own[metric])
        yield tested(
            f"{metric}_gap", term, pair.design, own[metric] - humans[metric], humans[metric][0]
        )

    if reason := why_no_reference(first) or pair.why_no_fit or other.why_no_fit:
        yield Finding("coupling_excess", term, n, note=reason)
        return
    yield coupling_excess(pair, other, own["linear_coupling"])


def _couplings(first: Series, second: Series, weights: np.ndarray) -> dict[str, np.ndarray]:
    """As of answers that were drawn, where they are probabilities."""
    linear = correlations.pearson(first.centred, second.centred, weights)
    if first.draw_variances.any() or second.draw_variances.any():
        undrawn = first.undrawn_share(weights) * second.undrawn_share(weights)
        return {"linear_coupling": linear * np.sqrt(undrawn)}
    conditions = first.conditions, second.conditions
    ranked = correlations.spearman(first.scores, second.scores, weights, conditions)
    return {"coupling": ranked, "linear_coupling": linear}
