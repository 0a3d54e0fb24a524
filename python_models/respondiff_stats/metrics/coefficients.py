"""The Elastic Net's coefficients, and the pooled model's interactions with being simulated."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Profiles, Series, Simulation
from respondiff_stats.design import Design
from respondiff_stats.elastic_net import NOT_CONVERGED, tuned_coefficients
from respondiff_stats.finding import CONSTANT, Finding, is_constant, why_no_regression
from respondiff_stats.least_squares import standardise
from respondiff_stats.metrics.disclosure import by_feature


def coefficient_findings(design: Design, series: Series, profiles: Profiles) -> Iterator[Finding]:
    n, p = profiles.features.shape
    z = standardise(profiles.features, design.weights)
    cells = design.repeat_cells[0]
    regressions = {"coefficient": (z, series.centred, design.weights, cells)}
    if isinstance(series, Simulation):
        pooled = np.block([[z, np.zeros((n, 1 + p))], [z, np.ones((n, 1)), z]])
        mean_gap = weighted.mean(series.gaps, design.weights)
        scores = np.append(series.human_centred, series.centred + mean_gap)
        regressions["interaction"] = pooled, scores, np.tile(design.weights, 2), np.tile(cells, 2)

    constant = CONSTANT if is_constant(series.centred) else None
    reason = why_no_regression(profiles.features) or design.why_no_folds or constant
    for metric, regression in regressions.items():
        slopes, note = np.full(p, np.nan), reason
        if not reason:
            slopes, has_converged = tuned_coefficients(*regression)
            note = None if has_converged else NOT_CONVERGED
        findings = [Finding(metric, None, n, slope, note=note) for slope in slopes[-p:]]
        yield from by_feature(design, profiles, findings)
