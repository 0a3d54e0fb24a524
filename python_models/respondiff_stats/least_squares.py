"""Covariances before and after a least-squares fit, under every row of replicate weights."""

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.finding import is_constant

# A direction of the standardised features with less variance than this is collinearity.
COLLINEAR_VARIANCE = 1e-9


def standardise(features: np.ndarray, weights: np.ndarray) -> np.ndarray:
    centred = features - weighted.mean(features, weights)
    sd = np.sqrt(weighted.mean(centred**2, weights))
    return centred / np.where(is_constant(features), np.inf, sd)


class LeastSquares:
    """Regresses on the features. Targets are a column or several; a result's rows are replicates.

    A resample reweighs the sample's residuals. Refitting would overfit its repeated rows, and with
    many features every resample would then look alike.
    """

    def __init__(self, features: np.ndarray, weights: np.ndarray) -> None:
        self._weights, self._n = weights, len(features)
        scaled = standardise(features, weights[0])
        variances, axes = np.linalg.eigh(scaled.T * weights[0] @ scaled / self._n)
        spanned = variances > COLLINEAR_VARIANCE
        self._basis = scaled @ (axes[:, spanned] / np.sqrt(variances[spanned] * self._n))
        # The heavier a respondent, the more of their noise a fit takes up.
        squares = weights[0] ** 2
        self._total_freedom = self._n - squares.mean()
        self.freedom = round(self._total_freedom - squares @ (self._basis**2).sum(axis=1), 9)

    def total(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """The covariance of x and y."""
        return self._covariance(x, y, self._total_freedom)

    def residual(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """The covariance of what the features leave of x and of y."""
        left = self.residuals(x)
        return self._covariance(left, left if y is x else self.residuals(y), self.freedom)

    def explained(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """The rest of the covariance. It is free of overfitting, so a variance can be negative."""
        return self.total(x, y) - self.residual(x, y)

    def variance(self, x: np.ndarray) -> np.ndarray:
        """NaN where x is constant."""
        variance = self.total(x, x)
        return np.where(variance > weighted.NO_VARIANCE, variance, np.nan)

    def adjusted_r2(self, x: np.ndarray) -> np.ndarray:
        return self.explained(x, x) / self.variance(x)

    def residuals(self, x: np.ndarray) -> np.ndarray:
        centred = x - weighted.mean(x, self._weights[0])
        return centred - self._basis @ (self._basis.T @ (centred.T * self._weights[0]).T)

    def widened(self, replicates: np.ndarray) -> np.ndarray:
        """Residuals vary less than the errors that they stand for."""
        return weighted.widened(replicates, np.sqrt(self._total_freedom / self.freedom))

    def _covariance(self, x: np.ndarray, y: np.ndarray, divisor: float) -> np.ndarray:
        return self.widened(weighted.covariance(x, y, self._weights) * self._n / divisor)
