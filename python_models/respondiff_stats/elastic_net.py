"""Cross-validated Elastic Net regressions, equal to scikit-learn's ElasticNetCV."""

import numpy as np

from respondiff_stats.kernel.folds import FOLDS, REFIT, split_folds
from respondiff_stats.kernel.lanes import zero_lanes
from respondiff_stats.kernel.moments import cell_sums
from respondiff_stats.kernel.path import Search, walk_path
from respondiff_stats.kernel.tuning import out_of_fold_r2, pose, tune

# A looser tolerance can settle a near tie for the wrong penalty, which moves R² by about 2e-4.
FULL_SEARCH = Search(np.array([0.1, 0.5, 0.7, 0.9, 0.95, 0.99, 1]), 100, 1e-8, 5000)
# Resamples only measure the spread of R², which a coarser search leaves as it is.
QUICK_SEARCH = Search(np.array([0.1, 0.5, 1], np.float32), 16, 1e-2, 50)

NOT_CONVERGED = "an Elastic Net fit did not converge"


def with_intercept(*columns: np.ndarray) -> np.ndarray:
    """Ones, then the columns centred, which keeps sums of their products accurate."""
    rows = np.column_stack([np.zeros(len(columns[0])), *columns])
    rows -= rows.mean(axis=0)
    rows[:, 0] = 1
    return np.ascontiguousarray(rows)


def nested_r2(
    features: np.ndarray,
    targets: np.ndarray,
    subsets: np.ndarray,
    weights: np.ndarray,
    cells: np.ndarray,
    search: Search = FULL_SEARCH,
) -> tuple[np.ndarray, bool]:
    """Out-of-fold R² by replicate, subset and target, and whether every fit converged.

    `subsets` has a row of booleans for each set of features. `weights` and `cells` have a row for
    each replicate: a respondent's weight, and their outer fold * FOLDS + inner fold.
    """
    return out_of_fold_r2(
        with_intercept(features, targets),
        np.ascontiguousarray(weights, float),
        np.ascontiguousarray(cells, np.int8),
        np.ascontiguousarray(subsets, np.bool_),
        search,
    )


def tuned_coefficients(
    features: np.ndarray, target: np.ndarray, weights: np.ndarray, cells: np.ndarray
) -> tuple[np.ndarray, bool]:
    """Coefficients on all rows, unscaled, with the penalty tuned on the cells' outer folds."""
    rows = with_intercept(features, target)
    p = features.shape[1]
    # With every row in the second outer fold, the first one trains on them all.
    inner = (FOLDS + cells // FOLDS).astype(np.int8)
    folds = split_folds(cell_sums(rows, np.ascontiguousarray(weights, float), inner), 0)
    problem = pose(folds, p + 2, np.arange(1, p + 1), p + 1, FULL_SEARCH.l1_ratios)
    choice, _, has_converged = tune(problem, FULL_SEARCH)
    ratio, step = choice[0]
    errors = zero_lanes(FULL_SEARCH.alphas, FULL_SEARCH.l1_ratios)
    slopes, _ = walk_path(problem, FULL_SEARCH, ratio, step + 1, errors, np.full(FOLDS, np.inf))
    return slopes[:, REFIT[0]].copy(), has_converged
