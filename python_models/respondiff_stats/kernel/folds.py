"""Nested cross-validation, laid out so that its 30 training sets fill the lanes.

A row's cell is outer fold * FOLDS + inner fold. Each outer fold owns FOLDS + 1 lanes: one per inner
fold, then its refit, which is tested on the outer fold itself.
"""

from typing import NamedTuple

import numpy as np

from respondiff_stats.kernel.jit import compiled
from respondiff_stats.kernel.lanes import LANES

FOLDS = 5
CELLS = FOLDS * FOLDS
CONSTANT_VARIANCE = 1e-10

_outer, _inner = np.divmod(np.arange(CELLS)[:, None], FOLDS)
# The two spare lanes repeat the last.
OWNER, _role = np.divmod(np.minimum(np.arange(LANES), CELLS + FOLDS - 1), FOLDS + 1)
REFIT = np.arange(FOLDS) * (FOLDS + 1) + FOLDS
_TRAINS = ((_outer != OWNER) & (_inner != _role)).astype(float)
_TESTS = np.where(_role == FOLDS, _outer == OWNER, (_outer != OWNER) & (_inner == _role)) * 1.0


class Folds(NamedTuple):
    """Mean products about each lane's training means, shaped (width * width, LANES)."""

    train: np.ndarray
    test: np.ndarray
    test_weight: np.ndarray


@compiled
def split_folds(sums: np.ndarray, scaled_columns: int) -> Folds:
    """Combine the cells' sums, standardising the first features within each outer training set."""
    width = sums.shape[1]
    by_cell = sums.reshape((CELLS, width * width)).T
    train, test = np.dot(by_cell, _TRAINS), np.dot(by_cell, _TESTS)

    mean, scale = np.empty((width, LANES)), np.empty((width, LANES))
    train_share, test_share, test_weight = np.empty(LANES), np.empty(LANES), np.empty(LANES)
    for lane in range(LANES):
        test_weight[lane] = test[0, lane]
        train_share[lane] = 1 / train[0, lane] if train[0, lane] > 0 else 0.0
        test_share[lane] = 1 / test[0, lane] if test[0, lane] > 0 else 0.0
    for a in range(1, width):
        for lane in range(LANES):
            mean[a, lane] = train[a, lane] * train_share[lane]
            refit = REFIT[OWNER[lane]]
            variance = train[a * width + a, refit] * train_share[refit]
            variance -= (train[a, refit] * train_share[refit]) ** 2
            is_scaled = a <= scaled_columns and variance > CONSTANT_VARIANCE
            scale[a, lane] = 1 / np.sqrt(variance) if is_scaled else 1.0

    for a in range(1, width):
        for b in range(1, width):
            at = a * width + b
            for lane in range(LANES):
                means = mean[a, lane] * mean[b, lane]
                scales = scale[a, lane] * scale[b, lane]
                crossed = mean[a, lane] * test[b, lane] + mean[b, lane] * test[a, lane]
                about_means = test[at, lane] - crossed + means * test_weight[lane]
                test[at, lane] = about_means * test_share[lane] * scales
                train[at, lane] = (train[at, lane] * train_share[lane] - means) * scales
        # The solver divides by the diagonal.
        for lane in range(LANES):
            train[a * width + a, lane] = max(train[a * width + a, lane], CONSTANT_VARIANCE)
    return Folds(train, test, test_weight)
