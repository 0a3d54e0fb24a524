"""How respondents were sampled, and the replicate weights, folds and swaps that follow from it."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from respondiff_stats import weighted
from respondiff_stats.draws import Draws

FEWEST_CLUSTERS = 10


@dataclass(frozen=True)
class Design:
    """Each array has a value, or a column, for every respondent."""

    weights: np.ndarray  # with a mean of 1, so that they sum to the number of respondents
    clusters: np.ndarray  # columns of the draws
    draws: Draws
    smallest_group: int  # the fewest respondents that a finding may describe

    @classmethod
    def of(
        cls, respondents: pd.DataFrame, seed: int, resamples: int, smallest_group: int
    ) -> Design:
        """From the columns weight, stratum and cluster. Strata may reuse the names of clusters."""
        clusters = respondents.groupby(["stratum", "cluster"], sort=False).ngroup().to_numpy()
        first_members = np.unique(clusters, return_index=True)[1]
        strata = pd.factorize(respondents["stratum"])[0][first_members]
        weights = _with_mean_one(respondents["weight"].to_numpy(float))
        return cls(weights, clusters, Draws(strata, seed, resamples), smallest_group)

    def among(self, rows: np.ndarray) -> Design:
        """For some of the respondents. The resamples stay those of the whole sample."""
        weights = _with_mean_one(self.weights[rows])
        return replace(self, weights=weights, clusters=self.clusters[rows])

    @property
    def n(self) -> int:
        return len(self.weights)

    @property
    def effective_n(self) -> float:
        """Kish's: how many equally weighted respondents would give as precise a mean."""
        return self.n / np.mean(self.weights**2)

    @cached_property
    def freedom(self) -> float:
        """The degrees of freedom of a standard error."""
        return float(self.freedom_of(self.cluster_totals(self.weights)))

    def freedom_of(self, cluster_weights: np.ndarray) -> np.ndarray:
        """Clusters less strata, where clusters of uneven weight count as fewer. For each column."""
        return self.freedom_from(weighted.effective_count(cluster_weights))

    def freedom_from(self, effective_clusters: np.ndarray) -> np.ndarray:
        clusters, strata = len(self.draws.strata), self.draws.strata.max() + 1
        left_by_strata = (clusters - strata) / max(clusters - 1, 1)
        return (effective_clusters - 1).round(9) * left_by_strata

    @property
    def why_no_folds(self) -> str | None:
        is_few = len(np.unique(self.clusters)) < FEWEST_CLUSTERS
        return f"too few clusters: cross-validation needs {FEWEST_CLUSTERS}" if is_few else None

    @property
    def why_withheld(self) -> str | None:
        return self.too_few if self.n < self.smallest_group else None

    @property
    def too_few(self) -> str:
        return f"withheld: fewer than {self.smallest_group} respondents"

    @cached_property
    def replicate_weights(self) -> np.ndarray:
        """Row 0 holds the sample's weights, and each other row a resample's."""
        return self.draws.multipliers.take(self.clusters, axis=1) * self.weights

    @property
    def repeat_cells(self) -> np.ndarray:
        """The folds of each repeat of cross-validation, as outer fold * FOLDS + inner fold."""
        return self.draws.repeat_cells.take(self.clusters, axis=1)

    @property
    def resample_cells(self) -> np.ndarray:
        """Likewise for each resample, so a cluster that is drawn twice stays in one fold."""
        return self.draws.resample_cells.take(self.clusters, axis=1)

    @property
    def signs(self) -> np.ndarray:
        """Ones, then a row for each swap: -1 where it exchanges human and simulated values."""
        return self.draws.signs[:, self.clusters]

    def cluster_totals(self, values: np.ndarray) -> np.ndarray:
        return weighted.totals(values, self.clusters, len(self.draws.strata))

    @cached_property
    def shared_clusters(self) -> list[np.ndarray]:
        """The respondents of each cluster that has more than one."""
        rows = np.flatnonzero(np.bincount(self.clusters)[self.clusters] > 1)
        return [
            rows[each] for each in pd.Series(rows).groupby(self.clusters[rows]).indices.values()
        ]

    @property
    def stratum_inflation(self) -> np.ndarray:
        """For each stratum, what makes up for the freedom that its mean takes from a variance.

        With one stratum it is 1.
        """
        sizes = np.bincount(self.draws.strata)
        return sizes / np.maximum(sizes - 1, 1) * (1 - 1 / len(self.draws.strata))

    def jackknife_deviations(self, changes: np.ndarray) -> np.ndarray:
        """From how estimates change without each cluster, D such that D'D is their covariance.

        Every sample has the same strata, so what differs between them is taken out.
        """
        strata = self.draws.strata
        sizes = np.bincount(strata)[:, None]
        stratum_means = weighted.totals(changes, strata, len(sizes)) / sizes
        inflation = np.sqrt(self.stratum_inflation[:, None])
        return changes.mean(axis=0) + inflation[strata] * (changes - stratum_means[strata])


def _with_mean_one(weights: np.ndarray) -> np.ndarray:
    return weights * len(weights) / weights.sum()
