"""Predicts everyone's answers from those of the sampled humans in the other folds."""

from collections.abc import Sequence

import numpy as np

# As a share of the number of humans.
PENALTIES = np.geomspace(1e-4, 1e3, 29)
# Generalised cross-validation now and then overfits badly, unless a fit's freedom counts for more.
CAUTION = 1.4


def cross_fitted(
    blocks: Sequence[np.ndarray], targets: np.ndarray, weights: np.ndarray, folds: np.ndarray
) -> np.ndarray:
    """Respondent x target. Features and targets are centred. Rows of weight 0 are not fitted."""
    rows = np.flatnonzero(weights)
    root = np.sqrt(weights[rows] / weights[rows].mean())[:, None]
    data = root * np.column_stack([*(block[rows] for block in blocks), targets[rows]])
    moments, width = data.T @ data, data.shape[1] - targets.shape[1]
    edges = np.cumsum([block.shape[1] for block in blocks])[:-1]

    predictions = np.zeros(targets.shape)
    for fold in np.unique(folds):
        is_held = folds[rows] == fold
        own = root[~is_held] ** 2
        slopes = _slopes(
            moments - data[is_held].T @ data[is_held], width, own.sum() ** 2 / (own**2).sum()
        )
        for block, part in zip(blocks, np.split(slopes, edges), strict=True):
            predictions[folds == fold] += (block @ part)[folds == fold]
    return predictions


def _slopes(moments: np.ndarray, width: int, people: float) -> np.ndarray:
    """Feature x target, with each target's own best penalty."""
    variances, axes = np.linalg.eigh(moments[:width, :width])
    variances = variances.clip(0)
    products = axes.T @ moments[:width, width:]
    inverse = 1 / (variances + people * PENALTIES[:, None])
    kept = variances * inverse
    errors = moments.diagonal()[width:] - ((2 - kept) * inverse) @ products**2
    left = (1 - CAUTION * kept.sum(axis=1, keepdims=True) / people).clip(1e-9)
    best = ((errors + 1e-12) / left**2).argmin(axis=0)
    return axes @ (inverse[best].T * products)
