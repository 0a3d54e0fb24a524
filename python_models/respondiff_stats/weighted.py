"""Statistics under every row of replicate weights at once: a result has one value for each row."""

import numpy as np
from scipy import sparse

# Below this, a variance of values from 0 to 1 is rounding error.
NO_VARIANCE = 1e-14


def mean(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Of a column, or of each of several."""
    return ((weights @ values).T / weights.sum(axis=-1)).T


def sd(values: np.ndarray, weights: np.ndarray, added: np.ndarray | float = 0) -> np.ndarray:
    """`added` is a further variance."""
    centred, n = values - values.mean(), weights.sum(axis=-1)
    variance = mean(centred**2, weights) - mean(centred, weights) ** 2 + added
    return np.sqrt(np.where(variance > NO_VARIANCE, variance, 0) * n / (n - 1))


def covariance(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Of two columns, or of each pair of columns, with the total weight as divisor."""
    x, y = x - x.mean(axis=0), y - y.mean(axis=0)
    means = weights @ np.column_stack([x * y, x, y]) / weights.sum(axis=1, keepdims=True)
    product, x_mean, y_mean = np.split(means, 3, axis=1)
    return (product - x_mean * y_mean).reshape(len(weights), *x.shape[1:])


def centred_within(values: np.ndarray, groups: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Each column less its mean in each group, under one row of weights. NaN stays."""
    names, places = np.unique(groups, return_inverse=True)
    known = np.isfinite(values) * weights[:, None]
    sums, sizes = (
        totals(each, places, len(names)) for each in (np.nan_to_num(values) * known, known)
    )
    return (values - (sums / sizes)[places]).round(12)


def widened(replicates: np.ndarray, factor: float) -> np.ndarray:
    """With each resample's value that many times as far from the sample's."""
    return replicates[0] + factor * (replicates - replicates[0])


def with_least_error(replicates: np.ndarray, least: float) -> np.ndarray:
    """Widened, where the resamples have a smaller standard deviation than that."""
    usable = replicates[1:][np.isfinite(replicates[1:])]
    error = usable.std() if len(usable) else 0
    return widened(replicates, least / error) if 0 < error < least else replicates


def effective_count(influences: np.ndarray) -> np.ndarray:
    """For each column, how many equal values would make up its sum of squares as evenly."""
    squares = influences**2
    return squares.sum(axis=0) ** 2 / (squares**2).sum(axis=0)


def totals(rows: np.ndarray, groups: np.ndarray, n_groups: int) -> np.ndarray:
    """The sum of the rows in each group."""
    n = len(groups)
    return sparse.csc_array((np.ones(n), groups, np.arange(n + 1)), (n_groups, n)) @ rows
