"""Sums of products: all that a linear model needs to know of the rows.

The first column of `rows` is all ones, so the sums hold the total weight and the totals too.
"""

import numpy as np

from respondiff_stats.kernel.folds import CELLS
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
def cell_sums(rows: np.ndarray, weights: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """Z'WZ within each cell, where row i belongs to cells[i] and has weights[i]."""
    n, width = rows.shape
    sums = np.zeros((CELLS, width, width))
    batch = np.empty((BATCH, width))
    members, sizes = np.empty((CELLS, n), np.intp), np.zeros(CELLS, np.intp)
    for i in range(n):
        members[cells[i], sizes[cells[i]]] = i
        sizes[cells[i]] += weights[i] > 0
    for cell in range(CELLS):
        size = sizes[cell]
        for start in range(0, size, BATCH):
            filled = min(BATCH, size - start)
            for slot in range(filled):
                i = members[cell, start + slot]
                root = np.sqrt(weights[i])
                for a in range(width):
                    batch[slot, a] = root * rows[i, a]
            _add_to(sums[cell], np.dot(batch[:filled].T, batch[:filled]))
    return sums
