"""Turns normal latent values into codes whose mean and SD are given."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.special import softmax

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Marginal:
    codes: Floats
    shares: Floats

    def cut_points(self, latent: Floats, weights: Floats | None = None) -> Floats:
        """Cut at the sample's own quantiles, so that its shares carry no sampling error."""
        # Half a respondent less rounds each count to the nearest, rather than up.
        levels = np.cumsum(self.shares)[:-1] - 0.5 / len(latent)
        quantiles = np.quantile(latent, levels.clip(0), weights=weights, method="inverted_cdf")
        return np.where(levels > 0, quantiles, -np.inf)

    def code(self, latent: Floats, cut_points: Floats) -> Floats:
        return self.codes[np.searchsorted(cut_points, latent)]

    def assign(self, latent: Floats, weights: Floats | None = None) -> Floats:
        return self.code(latent, self.cut_points(latent, weights))


def with_moments(low: float, high: float, mean: float, sd: float | None = None) -> Marginal:
    """The distribution of greatest entropy on the whole numbers from low to high."""
    codes = np.arange(low, high + 1, dtype=np.float64)
    deviations = (codes - mean) / (sd or 1)
    moments = np.stack([deviations, deviations**2 - 1] if sd else [deviations])
    fit = least_squares(lambda tilt: moments @ softmax(tilt @ moments), np.zeros(len(moments)))
    return Marginal(codes, softmax(fit.x @ moments))


def blend(first: Floats, second: Floats, share: float) -> Floats:
    """Mix two independent standard variables into one, `share` of whose variance is the first's."""
    return np.sqrt(share) * first + np.sqrt(1 - share) * second
