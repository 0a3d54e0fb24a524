"""The Elastic Net's coefficients, and the pooled model's interactions with being simulated."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats.elastic_net import tuned_coefficients
from respondiff_stats.finding import CONSTANT, Finding, is_constant, why_no_regression
from respondiff_stats.least_squares import standardise
from respondiff_stats.metrics.disclosure import by_feature
from respondiff_stats.metrics.prediction import NOT_CONVERGED
from respondiff_stats.study import Profiles, Series


def coefficient_findings(
    profiles: Profiles, series: Series, cells: np.ndarray
) -> Iterator[Finding]:
    features = profiles.features[series.rows]
    n, p = features.shape
    z = standardise(features)
    designs = {"coefficient": (z, series.scores, cells)}
    if series.simulation:
        pooled = np.block([[z, np.zeros((n, 1 + p))], [z, np.ones((n, 1)), z]])
        scores = np.append(series.simulation.human_scores, series.scores)
        designs["interaction"] = pooled, scores, np.tile(cells, 2)

    reason = why_no_regression(features) or (CONSTANT if is_constant(series.scores) else None)
    for metric, design in designs.items():
        weights, note = np.full(p, np.nan), reason
        if not reason:
            weights, has_converged = tuned_coefficients(*design)
            note = None if has_converged else NOT_CONVERGED
        findings = [Finding(metric, None, n, weight, note=note) for weight in weights[-p:]]
        yield from by_feature(profiles, features, findings)
