"""Coordinate descent along the Elastic Net's path, one training set to a lane.

The objective and the grid of penalties are scikit-learn's.
"""

from typing import Any, NamedTuple

import numpy as np

from respondiff_stats.kernel.folds import FOLDS, REFIT
from respondiff_stats.kernel.jit import compiled, inlined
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
# Most penalties are plainly worse than the best so far, and a rough solution shows it.
ROUGH_TOLERANCE = 1e-4
# Well above how far that solution's error can be off, as a share of the squared largest penalty.
CLOSE_CALL = 30 * ROUGH_TOLERANCE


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
    problem: Problem, search: Search, ratio: int, steps: int, errors: np.ndarray, best: np.ndarray
) -> tuple[np.ndarray, bool]:
    """The coefficients after `steps` penalties, and whether every step converged.

    errors[step] gets the held-out mean squared error, less that of predicting the training mean.
    `best` is each outer fold's least inner error so far. A step that could beat it is exact.
    """
    xy, peak = problem.train_xy, problem.peak
    p = len(xy)
    slopes, previous = zero_lanes(p, search.l1_ratios), zero_lanes(p, search.l1_ratios)
    shrink = spread(SMALLEST_PENALTY ** (1 / (search.alphas - 1)), xy)
    ridge_share = spread(1 / search.l1_ratios[ratio] - 1, xy)
    lasso = load(peak, 0)
    has_converged = True

    for step in range(steps):
        # Between kinks the path is nearly linear in the penalty, so extrapolate the last two steps.
        for j in range(p):
            slope = load(slopes, j)
            if step > 1:
                store(slopes, j, slope + shrink * (slope - load(previous, j)))
            store(previous, j, slope)

        for tolerance in (max(ROUGH_TOLERANCE, search.tolerance), search.tolerance):
            ridge = lasso * ridge_share
            has_converged &= _descend(problem, slopes, lasso, ridge, tolerance, search.max_sweeps)
            store(errors, step, _held_out_error(problem, slopes))
            if tolerance == search.tolerance or not _could_win(errors, step, best, peak):
                break
        lasso *= shrink
    return slopes, has_converged


@inlined
def inner_error(errors: np.ndarray, step: int, fold: int) -> float:
    total = 0.0
    for lane in range(REFIT[fold] - FOLDS, REFIT[fold]):
        total += errors[step, lane]
    return total


@inlined
def _could_win(errors: np.ndarray, step: int, best: np.ndarray, peak: np.ndarray) -> bool:
    could_win = False
    for fold in range(FOLDS):
        margin = CLOSE_CALL * peak[0, REFIT[fold]] ** 2
        error = inner_error(errors, step, fold)
        # An exact tie is a fold with no rows, or a model with no slopes.
        could_win |= error != best[fold] and error < best[fold] + margin
    return could_win


@inlined
def _descend(
    problem: Problem, slopes: np.ndarray, lasso: Any, ridge: Any, tolerance: float, sweeps: int
) -> bool:
    """Improves `slopes` in place. False if they were still moving after so many sweeps."""
    xx, xy = problem.train_xx, problem.train_xy
    p, zero = len(xy), spread(0.0, xy)
    least_move = load(problem.peak, 0) * spread(tolerance, xy)
    for _ in range(sweeps):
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
        if not any_above(moved, least_move * least_move):
            return True
    return False


@inlined
def _held_out_error(problem: Problem, slopes: np.ndarray) -> Any:
    xx, xy = problem.test_xx, problem.test_xy
    p, zero = len(xy), spread(0.0, xy)
    error = zero
    for j in range(p):
        half = zero - load(xy, j)
        for k in range(j):
            half += load(xx, j * p + k) * load(slopes, k)
        slope = load(slopes, j)
        error += slope * (half + half + load(xx, j * p + j) * slope)
    return error
