"""Statistics under every row of replicate weights at once: a result has one value for each row."""

import numpy as np
from scipy import sparse

# Below this, a variance of values from 0 to 1 is rounding error.
NO_VARIANCE = 1e-14


def mean(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return weights @ values / weights.sum(axis=-1)


def sd(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    centred, n = values - values.mean(), weights.sum(axis=-1)
    variance = mean(centred**2, weights) - mean(centred, weights) ** 2
    return np.sqrt(np.where(variance > NO_VARIANCE, variance, 0) * n / (n - 1))


def correlations(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    """Spearman's and Pearson's; NaN where either side is constant."""
    # Rounding keeps ties tied.
    x, y, weights = _cross_table(x.round(12), y.round(12), weights.T)
    spearman = _pearson(_ranks(x, weights), _ranks(y, weights), weights)
    return spearman, _pearson(x[:, None], y[:, None], weights)


def totals(rows: np.ndarray, groups: np.ndarray, n_groups: int) -> np.ndarray:
    """The sum of the rows in each group."""
    n = len(groups)
    return sparse.csc_array((np.ones(n), groups, np.arange(n + 1)), (n_groups, n)) @ rows


def _cross_table(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    """Each pair of values that occurs, and its total weights. Answers make few such pairs."""
    order = np.lexsort((y, x))
    x, y = x[order], y[order]
    is_new = np.append(True, (np.diff(x) != 0) | (np.diff(y) != 0))
    pairs = np.empty_like(order)
    pairs[order] = is_new.cumsum() - 1
    return x[is_new], y[is_new], totals(weights, pairs, is_new.sum())


def _ranks(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The weight below each value, plus half of the weight at it."""
    distinct, places = np.unique(values, return_inverse=True)
    at_value = totals(weights, places, len(distinct))
    return (at_value.cumsum(axis=0) - at_value / 2)[places]


def _pearson(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    n = weights.sum(axis=0)
    x, y = (each - (weights * each).sum(axis=0) / n for each in (x, y))
    xx, yy, xy = (np.einsum("ij,ij,ij->j", weights, a, b) for a, b in ((x, x), (y, y), (x, y)))
    varies = np.minimum(xx, yy) > NO_VARIANCE * n
    return np.where(varies, xy / np.sqrt(xx * yy), np.nan).clip(-1, 1)
