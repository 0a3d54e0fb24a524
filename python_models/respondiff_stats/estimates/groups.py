"""Weighted means in the whole study and in every subgroup at once, with their covariances."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from respondiff_stats import weighted
from respondiff_stats.design import Design

# Effective respondents in a group, or in each of an effect's two conditions.
FEWEST_HUMANS = 30


@dataclass(frozen=True)
class Figures:
    """Sums of these are figures too, so one covariance serves every estimator."""

    values: np.ndarray  # group x column
    changes: np.ndarray  # part x column: what the figure loses without that part

    def __add__(self, other: Figures) -> Figures:
        return Figures(self.values + other.values, self.changes + other.changes)

    def __sub__(self, other: Figures) -> Figures:
        return Figures(self.values - other.values, self.changes - other.changes)


class Sizes(NamedTuple):
    """For each group."""

    people: np.ndarray
    effective: np.ndarray  # Kish's
    freedom: np.ndarray

    @property
    def are_enough(self) -> np.ndarray:
        """For an interval to hold."""
        return (self.effective >= FEWEST_HUMANS) & (self.freedom >= 1)


class Groups:
    """Group 0 is everyone. A part is a cluster's members of one group."""

    def __init__(self, design: Design, subgroups: sparse.csr_array | None = None) -> None:
        everyone = sparse.csr_array(np.ones((design.n, 1)))
        members = everyone if subgroups is None else sparse.hstack([everyone, subgroups])
        self._members = sparse.csr_array(members.T)
        self._design, self._count = design, members.shape[1]

        strata = design.draws.strata
        groups, rows = self._members.nonzero()
        keys = groups.astype(np.int64) * len(strata) + design.clusters[rows]
        parts, places = np.unique(keys, return_inverse=True)
        self._group, clusters = np.divmod(parts, len(strata))
        self._to_parts = _summing(places, rows, (len(parts), design.n))
        self._to_groups = _summing(self._group, np.arange(len(parts)), (self._count, len(parts)))

        # As in Design.jackknife_deviations, where a cluster outside the group changes nothing.
        sizes, inflation = np.bincount(strata), design.stratum_inflation
        self._inflation = inflation[strata[clusters], None]
        layers, places = np.unique(self._group * len(sizes) + strata[clusters], return_inverse=True)
        self._to_layers = _summing(places, np.arange(len(parts)), (len(layers), len(parts)))
        self._layer_group, own = np.divmod(layers, len(sizes))
        self._layer_factor = (inflation / sizes)[own, None]

    def totals(self, values: np.ndarray) -> np.ndarray:
        return self._members @ values

    def means(self, values: np.ndarray, weights: np.ndarray) -> Figures:
        """Of respondent x column, without those whose row is NaN. An empty group has 0."""
        weights = (weights * np.isfinite(values[:, 0]))[:, None]
        sums, sizes = self._to_parts @ (weights * np.nan_to_num(values)), self._to_parts @ weights
        whole = self._to_groups @ sizes
        means = _ratio(self._to_groups @ sums, whole)
        deviations = sums - sizes * means[self._group]
        return Figures(means, _ratio(deviations, whole[self._group] - sizes))

    def scaled(self, figures: Figures, factors: np.ndarray) -> Figures:
        """By a factor for each group."""
        return Figures(figures.values * factors, figures.changes * factors[self._group])

    def covariance(self, first: Figures, second: Figures) -> np.ndarray:
        """By the jackknife over clusters, less what differs between the strata."""
        products = self._to_groups @ (self._inflation * first.changes * second.changes)
        between = (self._to_layers @ first.changes) * (self._to_layers @ second.changes)
        by_group = weighted.totals(self._layer_factor * between, self._layer_group, self._count)
        return products - by_group

    def variance(self, figures: Figures) -> np.ndarray:
        return self.covariance(figures, figures).clip(0)

    def sizes(self, weights: np.ndarray) -> Sizes:
        """Of those with a weight above 0."""
        squares = (self._to_parts @ weights) ** 2
        clusters = _ratio((self._to_groups @ squares) ** 2, self._to_groups @ squares**2)
        effective = _ratio(self.totals(weights) ** 2, self.totals(weights**2)).round(9)
        return Sizes(self.totals(weights > 0), effective, self._design.freedom_from(clusters))


def _summing(targets: np.ndarray, sources: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(targets)), (targets, sources)), shape)


def _ratio(above: np.ndarray, below: np.ndarray) -> np.ndarray:
    return above / np.where(below > 1e-12, below, np.inf)
