"""Statistics of every draw at once. `counts` is draw x respondent; a result has one value each."""

import numpy as np
from scipy import sparse

# Below this, a variance of values from 0 to 1 is rounding error.
NO_VARIANCE = 1e-14


def mean(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return counts @ values / counts.sum(axis=1)


def sd(values: np.ndarray, counts: np.ndarray) -> np.ndarray:
    centred, n = values - values.mean(), counts.sum(axis=1)
    variance = mean(centred**2, counts) - mean(centred, counts) ** 2
    return np.sqrt(np.where(variance > NO_VARIANCE, variance, 0) * n / (n - 1.0))


def correlations(x: np.ndarray, y: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Spearman's and Pearson's; NaN in a draw where either side is constant."""
    # Answers take few values, so work on the distinct pairs. Rounding keeps ties tied.
    pairs, weights = _tally(x.round(12) + 1j * y.round(12), counts.T)[::2]
    ranks = _ranks(pairs.real, weights), _ranks(pairs.imag, weights)
    return _pearson(*ranks, weights), _pearson(pairs.real[:, None], pairs.imag[:, None], weights)


def _tally(values: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The distinct values, each value's place among them, and their total weights."""
    distinct, places = np.unique(values, return_inverse=True)
    members = sparse.csc_array((np.ones(len(values)), places, np.arange(len(values) + 1)))
    return distinct, places, members @ weights


def _ranks(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    _, places, totals = _tally(values, weights)
    return (totals.cumsum(axis=0) - totals / 2)[places]


def _pearson(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    n = weights.sum(axis=0)
    x, y = (each - (weights * each).sum(axis=0) / n for each in (x, y))
    xx, yy, xy = (np.einsum("ij,ij,ij->j", weights, a, b) for a, b in ((x, x), (y, y), (x, y)))
    varies = np.minimum(xx, yy) > NO_VARIANCE * n
    return np.where(varies, xy / np.sqrt(xx * yy), np.nan).clip(-1, 1)
