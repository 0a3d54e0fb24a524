"""Sums of products: all that a linear model needs to know of the rows.

The first column of `rows` is all ones, so the sums hold the total weight and the totals too.
"""

import numpy as np

from respondiff_stats.kernel.jit import compiled

# Rows are multiplied in batches that fit the CPU's cache.
BATCH = 256


@compiled
def _add_to(total: np.ndarray, part: np.ndarray) -> None:
    # Loops compile far faster than array expressions do.
    for a in range(len(part)):
        for b in range(len(part)):
            total[a, b] += part[a, b]


@compiled
def cell_sums(rows: np.ndarray, weights: np.ndarray, cells: np.ndarray, n_cells: int) -> np.ndarray:
    """Z'WZ within each cell, where row i belongs to cells[i] and has weights[i]."""
    n, width = rows.shape
    sums = np.zeros((n_cells, width, width))
    batch = np.empty((BATCH, width))
    members = np.empty(n + 1, np.intp)
    for cell in range(n_cells):
        size = 0
        for i in range(n):
            members[size] = i
            size += (cells[i] == cell) & (weights[i] > 0)
        for start in range(0, size, BATCH):
            filled = min(BATCH, size - start)
            for slot in range(filled):
                i = members[start + slot]
                root = np.sqrt(weights[i])
                for a in range(width):
                    batch[slot, a] = root * rows[i, a]
            _add_to(sums[cell], np.dot(batch[:filled].T, batch[:filled]))
    return sums


@compiled
def replicate_sums(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Z'WZ for each row of weights."""
    n, width = rows.shape
    sums = np.zeros((len(weights), width, width))
    one_cell = np.zeros(n, np.int8)
    for replicate in range(len(weights)):
        _add_to(sums[replicate], cell_sums(rows, weights[replicate], one_cell, np.intp(1))[0])
    return sums
