"""The mean of simulated minus human scores within each subgroup, with jackknife errors."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from respondiff_stats import weighted
from respondiff_stats.arrays import Simulation, Subgroups
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, holm


def subgroup_gaps(design: Design, simulation: Simulation, groups: Subgroups) -> Iterator[Finding]:
    design, members = design.among(simulation.rows), groups.members[simulation.rows]
    sizes, fewest = members.sum(axis=0), design.smallest_group
    # A group of all but a few would give those few away, by subtraction from the whole.
    rest = design.n - sizes
    shown = np.flatnonzero((sizes >= fewest) & ((rest >= fewest) | (rest == 0)))
    if not len(shown):
        return

    weights = members[:, shown].toarray() * design.weights[:, None]
    means, errors, freedom = _group_means(design, simulation.gaps, weights)
    p_values = holm(2 * special.stdtr(freedom, -abs(means / errors)))
    reaches = special.stdtrit(freedom, 0.975) * errors
    for group, mean, reach, p_value in zip(shown, means, reaches, p_values, strict=True):
        name, n = groups.names[group], int(sizes[group])
        note = "no interval: the group lies in one cluster" if np.isnan(reach) else None
        yield Finding("subgroup_gap", name, n, mean, mean - reach, mean + reach, p_value, note=note)


def _group_means(design: Design, gaps: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    """With standard errors and degrees of freedom. `weights` is respondent x group."""
    totals, cluster_weights = weights.sum(axis=0), design.cluster_totals(weights)
    means = gaps @ weights / totals
    changes = design.cluster_totals(weights * (gaps[:, None] - means)) / (totals - cluster_weights)
    clusters = np.count_nonzero(cluster_weights, axis=0)
    variances = (design.jackknife_deviations(changes) ** 2).sum(axis=0) * (1 - 1 / clusters)
    # On a skewed scale a small group can look noiseless by chance, so none counts as less noisy
    # than the whole sample.
    noise = max(float(weighted.sd(gaps, design.weights)) ** 2, 1e-20)
    least = noise * (weights**2).sum(axis=0) / totals**2
    return means, np.sqrt(np.maximum(variances, least)), clusters - 1
