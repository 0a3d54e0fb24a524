"""The findings that compare a simulated arm with the humans by least squares."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats.finding import (
    CONSTANT,
    Finding,
    is_constant,
    measured,
    undefined,
    why_no_regression,
)
from respondiff_stats.least_squares import LeastSquares, variances
from respondiff_stats.metrics.agreement import agreement_findings
from respondiff_stats.metrics.disclosure import by_feature
from respondiff_stats.metrics.reference import r2_excess_findings
from respondiff_stats.metrics.slopes import slope_findings
from respondiff_stats.study import Profiles, Series, Simulation

SIMULATED, HUMAN = 0, 1


def linear_findings(
    profiles: Profiles, series: Series, simulation: Simulation, counts: np.ndarray
) -> Iterator[Finding]:
    features, n = profiles.features[series.rows], len(series.rows)
    reason = why_no_regression(features) or (
        CONSTANT if is_constant(series.targets).any() else None
    )
    if reason:
        yield from agreement_findings(series, simulation, counts, ceiling=np.nan)
        yield from undefined(["r2_excess", "added_r2"], n, reason)
        yield from undefined(
            ["block_gap", "block_distance", "weight_gap"], n, reason, profiles.blocks
        )
        yield from by_feature(
            profiles, features, undefined(["slope_gap"], n, reason) * len(features.T)
        )
        return

    fit = LeastSquares(features, series.targets, counts)
    ceiling = np.nan if simulation.saw_more else np.sqrt(max(fit.adjusted_r2[0, HUMAN], 0))
    yield from agreement_findings(series, simulation, counts, ceiling)
    yield from r2_excess_findings(profiles, series, simulation, fit, counts)

    human_variance = fit.variance[:, HUMAN]
    gained = variances(fit.residual - fit.residual_given(SIMULATED))[:, HUMAN]
    yield measured("added_r2", None, n, gained / human_variance)

    gaps = series.scores - simulation.human_scores
    yield from slope_findings(profiles, features, gaps, np.sqrt(human_variance[0]))
    for block, own in profiles.blocks.items():
        explained = variances(fit.residual_without(own) - fit.residual).clip(0)
        simulated, human = np.sqrt(explained.T / human_variance)
        yield measured("weight_gap", block, n, simulated - human, reference=human[0])
