"""The mean of simulated minus human scores within each subgroup."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from respondiff_stats.finding import SMALLEST_GROUP, Finding, holm
from respondiff_stats.study import Profiles


def subgroup_findings(profiles: Profiles, rows: np.ndarray, gaps: np.ndarray) -> Iterator[Finding]:
    members = profiles.subgroups[:, rows]
    sizes = members.sum(axis=1)
    # A group of all but a few would give those few away, by subtraction from the whole.
    rest = len(rows) - sizes
    shown = np.flatnonzero((sizes >= SMALLEST_GROUP) & ((rest >= SMALLEST_GROUP) | (rest == 0)))
    members, sizes = members[shown], sizes[shown]

    means = members @ gaps / sizes
    variances = (members @ gaps**2 - sizes * means**2) / (sizes - 1)
    # On a skewed scale a small group can look noiseless by chance, so none counts as less noisy
    # than the whole sample.
    errors = np.sqrt(np.maximum(variances, max(gaps.var(ddof=1), 1e-20)) / sizes)
    p_values = holm(2 * special.stdtr(sizes - 1, -abs(means / errors)))
    reaches = special.stdtrit(sizes - 1, 0.975) * errors
    for group, n, mean, reach, p_value in zip(shown, sizes, means, reaches, p_values, strict=True):
        name = profiles.subgroup_names[group]
        yield Finding("subgroup_gap", name, int(n), mean, mean - reach, mean + reach, p_value)
