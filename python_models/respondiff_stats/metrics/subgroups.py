"""The mean of simulated minus human scores within each subgroup, with jackknife errors."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from respondiff_stats import weighted
from respondiff_stats.arrays import Claims, Simulation, Subgroups
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, holm, on_claim, two_sided_p


def subgroup_gaps(
    design: Design, simulation: Simulation, groups: Subgroups, claims: Claims
) -> Iterator[Finding]:
    compared = claims.among(simulation.rows)
    variances = np.where(compared.is_paired, compared.simulated.variance, 0)
    noise = variances.sum(axis=1) / compared.is_paired.sum(axis=1) ** 2
    yield from _gaps(design, groups, simulation.rows, simulation.gaps, noise)
    if len(claims.names) > 1:
        yield from _worst_claim(design, groups, claims)


def _worst_claim(design: Design, groups: Subgroups, claims: Claims) -> Iterator[Finding]:
    """Gaps of opposite sign cancel in a score, so each claim is tested too."""
    findings = []
    noises = claims.simulated.variance.T
    for claim, gaps, noise in zip(claims.names, claims.gaps.T, noises, strict=True):
        rows = np.flatnonzero(np.isfinite(gaps))
        own = _gaps(design, groups, rows, gaps[rows], noise[rows])
        findings += [(each, claim) for each in own if np.isfinite(each.p_value)]
    if findings:
        worst, claim = min(findings, key=lambda pair: (pair[0].p_value, -abs(pair[0].estimate)))
        p_value = min(worst.p_value * len(claims.names), 1)
        size, note = abs(worst.estimate), on_claim(claim)
        yield Finding("claim_subgroup_gap", worst.term, worst.n, size, p_value=p_value, note=note)


def _gaps(
    design: Design, groups: Subgroups, rows: np.ndarray, gaps: np.ndarray, noise: np.ndarray
) -> Iterator[Finding]:
    """`noise` is how much each respondent's simulated answers vary from draw to draw."""
    design, members = design.among(rows), groups.members[rows]
    sizes, fewest = members.sum(axis=0), design.smallest_group
    # A group of all but a few would give those few away, by subtraction from the whole.
    rest = design.n - sizes
    shown = np.flatnonzero((sizes >= fewest) & ((rest >= fewest) | (rest == 0)))
    if not len(shown):
        return

    weights = members[:, shown].toarray() * design.weights[:, None]
    means, errors, freedom = _group_means(design, gaps, noise, weights)
    p_values = holm(two_sided_p(means / errors, freedom))
    reaches = special.stdtrit(freedom, 0.975) * errors
    for group, mean, reach, p_value in zip(shown, means, reaches, p_values, strict=True):
        name, n = groups.names[group], int(sizes[group])
        note = "no interval: the group lies in one cluster" if np.isnan(reach) else None
        yield Finding("subgroup_gap", name, n, mean, mean - reach, mean + reach, p_value, note=note)


def _group_means(
    design: Design, gaps: np.ndarray, noise: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, ...]:
    """With standard errors and degrees of freedom. `weights` is respondent x group."""
    totals, cluster_weights = weights.sum(axis=0), design.cluster_totals(weights)
    means = gaps @ weights / totals
    changes = design.cluster_totals(weights * (gaps[:, None] - means)) / (totals - cluster_weights)
    clusters = np.count_nonzero(cluster_weights, axis=0)
    variances = (design.jackknife_deviations(changes) ** 2).sum(axis=0) * (1 - 1 / clusters)
    # On a skewed scale a small group can look noiseless by chance, so none counts as less noisy
    # than the whole sample, or than its own simulated draws.
    whole = max(float(weighted.sd(gaps, design.weights)) ** 2, 1e-20)
    least = np.maximum(whole, noise @ weights / totals) * (weights**2).sum(axis=0) / totals**2
    return means, np.sqrt(np.maximum(variances, least)), design.freedom_of(cluster_weights)
