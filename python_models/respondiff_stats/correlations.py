"""Correlations under every row of replicate weights. They are NaN where a side is constant."""

from collections.abc import Sequence

import numpy as np

from respondiff_stats import weighted

STRETCH = 2


def plain_pearson(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    pairs = np.column_stack([x, y, x]), np.column_stack([x, y, y])
    return _correlation(*weighted.covariance(*pairs, weights).T)


def pearson(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """With the resamples spread out, where they would understate its error."""
    r = plain_pearson(x, y, weights)
    skews = _skew(x, weights[0]) * _skew(y, weights[0])
    return weighted.with_least_error(r, _least_error(r[0], skews, weights[0]))


def spearman(
    x: np.ndarray, y: np.ndarray, weights: np.ndarray, conditions: Sequence[np.ndarray] = ()
) -> np.ndarray:
    """Of values from 0 to 1, ranked within each side's `conditions`, if given."""
    # Each condition gets a stretch of its own, and rounding keeps ties tied.
    x, y = x.round(11), y.round(11)
    if conditions:
        x_group, y_group = (np.unique(each, return_inverse=True)[1] for each in conditions)
        x, y = x + STRETCH * x_group, y + STRETCH * y_group
    x, y, counts = _cross_table(x, y, weights.T)
    shares = counts / counts.sum(axis=0)
    x, y = _ranks(x, shares) - 0.5, _ranks(y, shares) - 0.5
    products = (x, x), (y, y), (x, y)
    r = _correlation(*(np.einsum("ij,ij,ij->j", shares, a, b) for a, b in products))
    skews = _skew(x[:, 0], shares[:, 0]) * _skew(y[:, 0], shares[:, 0])
    return weighted.with_least_error(r, _least_error(r[0], skews, weights[0]))


def _correlation(xx: np.ndarray, yy: np.ndarray, xy: np.ndarray) -> np.ndarray:
    varies = np.minimum(xx, yy) > weighted.NO_VARIANCE
    return np.where(varies, xy / np.sqrt(xx * yy), np.nan).clip(-1, 1)


def _least_error(r: float, skews: float, weights: np.ndarray) -> float:
    """Two rare answers that never meet in the sample meet in no resample, so they look certain.

    For yes/no answers with a small correlation c, n times its variance is 1 + c times the product
    of their skews. This takes c as large as chance could hide.
    """
    chance = np.linalg.norm(weights) / weights.sum()
    return (1 - r**2) * chance * np.sqrt(1 + 2 * chance * abs(skews))


def _skew(values: np.ndarray, weights: np.ndarray) -> float:
    centred = values - weighted.mean(values, weights)
    return float(weighted.mean(centred**3, weights) / weighted.mean(centred**2, weights) ** 1.5)


def _cross_table(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each pair of values that occurs, and its total weights. Answers make few such pairs."""
    order = np.lexsort((y, x))
    x, y = x[order], y[order]
    is_new = np.append(True, (np.diff(x) != 0) | (np.diff(y) != 0))
    pairs = np.empty_like(order)
    pairs[order] = is_new.cumsum() - 1
    return x[is_new], y[is_new], weighted.totals(weights, pairs, is_new.sum())


def _ranks(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The weight below each value, plus half of that at it, as a share of its stretch's."""
    distinct, places = np.unique(values, return_inverse=True)
    at_value = weighted.totals(weights, places, len(distinct))
    stretches = np.split(at_value, np.flatnonzero(np.diff(distinct // STRETCH)) + 1)
    ranks = [(each.cumsum(axis=0) - each / 2) / each.sum(axis=0).clip(1e-300) for each in stretches]
    return np.concatenate(ranks)[places]
