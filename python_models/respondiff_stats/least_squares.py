"""Ordinary least squares under every row of replicate weights at once."""

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.elastic_net import with_intercept
from respondiff_stats.finding import is_constant

# Lets collinear features be solved for, and is too small to move a fit.
RIDGE = 1e-10


def standardise(features: np.ndarray, weights: np.ndarray) -> np.ndarray:
    centred = features - weighted.mean(features, weights)
    sd = np.sqrt(weighted.mean(centred**2, weights))
    return centred / np.where(is_constant(features), np.inf, sd)


class LeastSquares:
    """Regressions of some targets on the features. A result's first axis is the replicate."""

    def __init__(self, features: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> None:
        rows = with_intercept(standardise(features, weights[0]), targets)
        sums = _sums_of_products(rows, weights)
        self._n = sums[:, :1, :1]
        self._products = sums[:, 1:, 1:] - sums[:, 1:, :1] * sums[:, :1, 1:] / self._n
        self._features = np.arange(features.shape[1])
        self._targets = slice(features.shape[1], None)
        self.covariance = self._products[:, self._targets, self._targets] / (self._n - 1)
        self.residual = self._residual(self._features)

    @property
    def adjusted_r2(self) -> np.ndarray:
        return 1 - variances(self.residual) / self.variance

    @property
    def variance(self) -> np.ndarray:
        """Of each target; NaN where it is constant."""
        variance = variances(self.covariance)
        return np.where(variance > weighted.NO_VARIANCE, variance, np.nan)

    def residual_without(self, is_dropped: np.ndarray) -> np.ndarray:
        return self._residual(self._features[~is_dropped])

    def residual_given(self, target: int) -> np.ndarray:
        """With one of the targets as a further predictor."""
        return self._residual(np.append(self._features, len(self._features) + target))

    def _residual(self, predictors: np.ndarray) -> np.ndarray:
        """The targets' residual covariance, with divisor n - rank - 1."""
        xx = self._products[:, predictors[:, None], predictors]
        xy = self._products[:, predictors, self._targets]
        rank = np.count_nonzero(np.linalg.eigvalsh(xx[0] / self._n[0]) > 10 * RIDGE)
        slopes = np.linalg.solve(xx + RIDGE * np.maximum(self._n, 1) * np.eye(len(predictors)), xy)
        left = self._products[:, self._targets, self._targets] - xy.mT @ slopes
        return left / np.where(self._n > rank + 1, self._n - rank - 1, np.nan)


def _sums_of_products(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Z'WZ for each row of weights."""
    columns = np.ascontiguousarray(rows.T)
    sums = np.empty((len(weights), len(columns), len(columns)))
    for a, column in enumerate(columns):
        sums[:, a, a:] = sums[:, a:, a] = weights @ (column * columns[a:]).T
    return sums


def variances(covariance: np.ndarray) -> np.ndarray:
    return np.diagonal(covariance, axis1=1, axis2=2)
