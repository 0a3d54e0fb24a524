"""Chooses penalties by inner cross-validation, and scores the choice on the outer folds."""

import numpy as np

from respondiff_stats.kernel.folds import CELLS, FOLDS, OWNER, REFIT, Folds, split_folds
from respondiff_stats.kernel.jit import compiled
from respondiff_stats.kernel.lanes import LANES, zero_lanes
from respondiff_stats.kernel.moments import cell_sums
from respondiff_stats.kernel.path import Problem, Search, inner_error, walk_path


@compiled
def _copy_rows(source: np.ndarray, rows: np.ndarray, like: np.ndarray) -> np.ndarray:
    copy = zero_lanes(len(rows), like)
    for i in range(len(rows)):
        for lane in range(LANES):
            copy[i, lane] = source[rows[i], lane]
    return copy


@compiled
def pose(folds: Folds, width: int, columns: np.ndarray, target: int, like: np.ndarray) -> Problem:
    """The regression of one column on some others, in the float type of `like`."""
    p = len(columns)
    xx, xy = np.empty(p * p, np.intp), np.empty(p, np.intp)
    peak = zero_lanes(np.intp(1), like)  # a literal would compile another copy
    for j in range(p):
        xy[j] = columns[j] * width + target
        for k in range(p):
            xx[j * p + k] = columns[j] * width + columns[k]
        for lane in range(LANES):
            pull = abs(folds.train[xy[j], REFIT[OWNER[lane]]])
            peak[0, lane] = max(peak[0, lane], pull, 1e-9)
    return Problem(
        _copy_rows(folds.train, xx, like),
        _copy_rows(folds.train, xy, like),
        _copy_rows(folds.test, xx, like),
        _copy_rows(folds.test, xy, like),
        peak,
    )


@compiled
def tune(problem: Problem, search: Search) -> tuple[np.ndarray, np.ndarray, bool]:
    """Each outer fold's best (l1 ratio, step), its error there, and whether all fits converged."""
    errors = zero_lanes(search.alphas, search.l1_ratios)
    choice = np.empty((FOLDS, 2), np.intp)
    best, outer_error = np.full(FOLDS, np.inf), np.empty(FOLDS)
    has_converged = True
    for ratio in range(len(search.l1_ratios)):
        has_converged &= walk_path(problem, search, ratio, search.alphas, errors, best)[1]
        for step in range(search.alphas):
            for fold in range(FOLDS):
                error = inner_error(errors, step, fold)
                if ratio == step == 0 or error < best[fold]:
                    best[fold], outer_error[fold] = error, errors[step, REFIT[fold]]
                    choice[fold, 0], choice[fold, 1] = ratio, step
    return choice, outer_error, has_converged


@compiled
def out_of_fold_r2(
    rows: np.ndarray,
    weights: np.ndarray,
    cells: np.ndarray,
    subsets: np.ndarray,
    search: Search,
) -> tuple[np.ndarray, bool]:
    """R² by replicate, subset of features and target. `rows` holds 1, features, then targets."""
    width, p = rows.shape[1], subsets.shape[1]
    r2 = np.empty((len(weights), len(subsets), width - 1 - p))
    columns = np.empty(p, np.intp)
    has_converged = True
    for replicate in range(len(weights)):
        sums = cell_sums(rows, weights[replicate], cells[replicate])
        folds = split_folds(sums, p)
        for target in range(1 + p, width):
            n = total = squares = 0.0
            for cell in range(CELLS):
                n += sums[cell, 0, 0]
                total += sums[cell, 0, target]
                squares += sums[cell, target, target]
            spread = squares - total * total / n
            varies = spread > 1e-12 * n
            for subset in range(len(subsets)):
                size = 0
                for j in range(p):
                    columns[size] = 1 + j
                    size += subsets[subset, j]
                problem = pose(folds, width, columns[:size], target, search.l1_ratios)
                _, errors, is_exact = tune(problem, search)
                has_converged &= is_exact
                missed = 0.0
                for fold in range(FOLDS):
                    unfitted = folds.test[target * width + target, REFIT[fold]]
                    missed += (unfitted + errors[fold]) * folds.test_weight[REFIT[fold]]
                r2[replicate, subset, target - 1 - p] = 1 - missed / spread if varies else np.nan
    return r2, has_converged
