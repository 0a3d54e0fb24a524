"""The people of a study, of whom some were drawn to answer, and whether they were drawn fairly."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import special

from respondiff_stats import weighted
from respondiff_stats.arrays import Subgroups
from respondiff_stats.design import FEWEST_CLUSTERS, Design
from respondiff_stats.finding import MOST_FEATURES
from respondiff_stats.gap_regression import Basis, GapRegression
from respondiff_stats.kernel.folds import FOLDS
from respondiff_stats.least_squares import standardise

NOT_RANDOM_P = 0.001
# Weighting by the strata's rates does no harm where they differ by chance alone.
UNEVEN_RATES_P = 0.01
NOT_RANDOM = "the sample was not random"


@dataclass(frozen=True)
class Panel:
    design: Design
    is_sampled: np.ndarray
    profile: np.ndarray  # respondent x feature
    subgroups: Subgroups
    conditions: dict[str, np.ndarray]  # of each outcome with a treatment; NaN for those in none

    @property
    def has_unsampled(self) -> bool:
        return not self.is_sampled.all()

    @property
    def can_correct(self) -> bool:
        return self.has_unsampled and not self.why_uncorrected

    @property
    def is_reweighted(self) -> bool:
        return self._even_rates_p < UNEVEN_RATES_P and not self._lacks_strata

    @cached_property
    def sample_weights(self) -> np.ndarray:
        """0 for those who were not sampled."""
        weights = self.design.weights * self.is_sampled
        if not self.is_reweighted:
            return weights
        sampled, everyone = (np.bincount(self._strata, w) for w in (weights, self.design.weights))
        return weights * (everyone / sampled)[self._strata]

    @cached_property
    def why_uncorrected(self) -> str | None:
        if self._even_rates_p < NOT_RANDOM_P and self._lacks_strata:
            return f"{NOT_RANDOM}: nobody was sampled in some strata"
        if self.has_unsampled and self.randomness_p < NOT_RANDOM_P:
            return f"{NOT_RANDOM}: the profile predicts who was sampled (p < {NOT_RANDOM_P})"
        if self.has_unsampled and self.design.among(self.is_sampled).why_no_folds:
            return f"the sample has under {FEWEST_CLUSTERS} clusters or people"
        return None

    @cached_property
    def randomness_p(self) -> float:
        """Of the profile's saying nothing, within strata, about who was sampled."""
        # A middle third finds a sample that is too old and too young at once.
        middles = [name.endswith("=middle") for name in self.subgroups.names]
        features = np.column_stack([self.features, self.subgroups.members[:, middles].toarray()])
        even = replace(self.design, weights=np.ones(self.design.n))
        features, sampled = (
            weighted.centred_within(each, self._strata, even.weights)
            for each in (features, self.is_sampled[:, None] * 1.0)
        )
        basis = Basis(even, features)
        return GapRegression(basis, sampled[:, 0]).test(np.eye(len(basis.lengths))).p_value

    @cached_property
    def features(self) -> np.ndarray:
        """Standardised. A very wide profile is cut to its main components."""
        features = standardise(self.profile, self.design.weights)
        if features.shape[1] <= MOST_FEATURES:
            return features
        return features @ np.linalg.eigh(features.T @ features)[1][:, -MOST_FEATURES:]

    @cached_property
    def folds(self) -> np.ndarray:
        return self.design.repeat_cells[0] // FOLDS

    @property
    def _strata(self) -> np.ndarray:
        return self.design.draws.strata[self.design.clusters]

    @property
    def _lacks_strata(self) -> bool:
        return not np.bincount(self._strata, self.is_sampled).all()

    @cached_property
    def _even_rates_p(self) -> float:
        """Of every stratum's being sampled at one rate, whether people or clusters were drawn."""
        clusters = self.design.clusters
        rates = np.bincount(clusters, self.is_sampled) / np.bincount(clusters)
        return max(
            _same_means_p(rates, self.design.draws.strata),
            _same_means_p(self.is_sampled * 1.0, self._strata),
        )


def _same_means_p(values: np.ndarray, groups: np.ndarray) -> float:
    """By an analysis of variance."""
    means = (np.bincount(groups, values) / np.bincount(groups))[groups]
    freedoms = groups.max(), len(groups) - groups.max() - 1
    between, within = ((means - values.mean()) ** 2).sum(), ((values - means) ** 2).sum()
    if not min(freedoms) or between < weighted.NO_VARIANCE:
        return 1
    ratio = (between / freedoms[0]) / (within / freedoms[1] + weighted.NO_VARIANCE)
    return float(special.fdtrc(*freedoms, ratio))
