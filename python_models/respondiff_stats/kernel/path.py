"""Coordinate descent along the Elastic Net's path, one training set to a lane.

The objective and the grid of penalties are scikit-learn's.
"""

from typing import NamedTuple

import numpy as np

from respondiff_stats.kernel.jit import compiled
from respondiff_stats.kernel.lanes import (
    any_above,
    load,
    maximum,
    minimum,
    spread,
    store,
    zero_lanes,
)

SMALLEST_PENALTY = 1e-3  # as a share of the largest


class Search(NamedTuple):
    """The penalties to try, and how exactly to solve for each."""

    l1_ratios: np.ndarray  # their float type is the one that the solver works in
    alphas: int
    tolerance: float
    max_sweeps: int


class Problem(NamedTuple):
    """Mean products of p features and a target, about the training means, as arrays of lanes."""

    train_xx: np.ndarray  # p * p rows
    train_xy: np.ndarray  # p rows
    test_xx: np.ndarray
    test_xy: np.ndarray
    peak: np.ndarray  # one row: the L1 penalty at which the path starts


@compiled
def walk_path(
    problem: Problem, search: Search, ratio: int, steps: int, errors: np.ndarray
) -> tuple[np.ndarray, bool]:
    """The coefficients after `steps` penalties, and whether every step converged.

    errors[step] gets the held-out mean squared error, less that of predicting the training mean.
    """
    xx, xy, test_xx, test_xy, peak = problem
    p = len(xy)
    slopes, previous = zero_lanes(p, search.l1_ratios), zero_lanes(p, search.l1_ratios)
    zero = spread(0.0, xy)
    shrink = spread(SMALLEST_PENALTY ** (1 / (search.alphas - 1)), xy)
    ridge_share = spread(1 / search.l1_ratios[ratio] - 1, xy)
    lasso = load(peak, 0)
    tolerance = lasso * spread(search.tolerance, xy)
    has_converged = True

    for step in range(steps):
        ridge = lasso * ridge_share
        # Between kinks the path is nearly linear in the penalty, so extrapolate the last two steps.
        for j in range(p):
            slope = load(slopes, j)
            if step > 1:
                store(slopes, j, slope + shrink * (slope - load(previous, j)))
            store(previous, j, slope)

        for _ in range(search.max_sweeps):
            moved = zero
            for j in range(p):
                pull = load(xy, j)
                # The slope that changed last comes last, so that the CPU need not wait for it.
                for k in range(j + 1, p):
                    pull -= load(xx, j * p + k) * load(slopes, k)
                for k in range(j):
                    pull -= load(xx, j * p + k) * load(slopes, k)
                kept = pull - maximum(minimum(pull, lasso), zero - lasso)
                slope = kept / (load(xx, j * p + j) + ridge)
                change = slope - load(slopes, j)
                moved = maximum(moved, change * change)
                store(slopes, j, slope)
            if not any_above(moved, tolerance * tolerance):
                break
        else:
            has_converged = False

        error = zero
        for j in range(p):
            half = zero - load(test_xy, j)
            for k in range(j):
                half += load(test_xx, j * p + k) * load(slopes, k)
            slope = load(slopes, j)
            error += slope * (half + half + load(test_xx, j * p + j) * slope)
        store(errors, step, error)
        lasso *= shrink
    return slopes, has_converged
