"""Keeps findings about a feature from describing a handful of people."""

from collections.abc import Iterator, Sequence

import numpy as np

from respondiff_stats.arrays import Profiles
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding


def is_rare(design: Design, features: np.ndarray) -> np.ndarray:
    """For each column, whether only a few respondents differ from the rest."""
    middle = np.quantile(features, 0.5, axis=0, method="lower")
    return (features != middle).sum(axis=0) < design.smallest_group


def by_feature(
    design: Design, profiles: Profiles, findings: Sequence[Finding]
) -> Iterator[Finding]:
    """Names one finding for each feature. A rare level gets no row: its name alone may identify."""
    note = f"{design.too_few} differ on this feature"
    for index, is_withheld in enumerate(is_rare(design, profiles.features)):
        finding = findings[index]._replace(term=profiles.feature_names[index])
        if not is_withheld:
            yield finding
        elif not profiles.is_indicator[index]:
            yield Finding(finding.metric, finding.term, finding.n, note=note)
