"""Cross-validated R², and each block's part in it."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

import numpy as np

from respondiff_stats.draws import Draws
from respondiff_stats.elastic_net import QUICK_SEARCH, nested_r2
from respondiff_stats.finding import Z_95, Finding, measured, undefined, why_no_regression
from respondiff_stats.least_squares import standardise
from respondiff_stats.study import Profiles, Series

MOST_SHAPLEY_BLOCKS = 4
NOT_CONVERGED = "an Elastic Net fit did not converge"

# For each set of blocks, R² by draw and target.
Fits = dict[frozenset[str], np.ndarray]


def prediction_findings(profiles: Profiles, series: Series, draws: Draws) -> Iterator[Finding]:
    n, blocks = len(series.rows), frozenset(profiles.blocks)
    is_simulated = series.simulation is not None
    shares = ["shapley", "shapley_gap"] if is_simulated else ["shapley"]
    by_block = ["r2_without", "r2_drop", "r2_retained", *shares]
    if reason := why_no_regression(profiles.features[series.rows]):
        yield from undefined(["r2", "r2_gap"] if is_simulated else ["r2"], n, reason)
        yield from undefined(by_block, n, reason, profiles.blocks)
        return

    fits, note = _fit(profiles, series, draws)
    full = fits[blocks]
    r2 = measured("r2", None, n, full[:, 0], note=note)
    yield r2
    if is_simulated:
        yield measured("r2_gap", None, n, full[:, 0] - full[:, 1], full[0, 1], note=note)
    if len(blocks) == 1:
        yield from undefined(by_block, n, "the profile has a single block", blocks)
        return

    for block in profiles.blocks:
        without = fits[blocks - {block}][:, 0]
        yield measured("r2_without", block, n, without, note=note)
        yield measured("r2_drop", block, n, full[:, 0] - without, note=note)
        if _is_positive(r2):
            yield measured("r2_retained", block, n, without / full[:, 0], note=note)
        else:
            yield Finding("r2_retained", block, n, note=r2.note or "the full R² may be zero")
        if len(blocks) > MOST_SHAPLEY_BLOCKS:
            yield from undefined(shares, n, f"more than {MOST_SHAPLEY_BLOCKS} blocks", [block])
            continue
        share = shapley(fits, block)
        yield measured("shapley", block, n, share[:, 0], note=note)
        if is_simulated:
            yield measured(
                "shapley_gap", block, n, share[:, 0] - share[:, 1], share[0, 1], note=note
            )


def shapley(fits: Fits, block: str) -> np.ndarray:
    """The block's mean gain in R² over all orders of adding blocks. No blocks explain nothing."""
    blocks = max(map(len, fits))
    gains = [
        (r2 - fits.get(kept - {block}, 0)) / comb(blocks - 1, len(kept) - 1)
        for kept, r2 in fits.items()
        if block in kept
    ]
    return np.sum(gains, axis=0) / blocks


def _fit(profiles: Profiles, series: Series, draws: Draws) -> tuple[Fits, str | None]:
    blocks, rows = profiles.blocks, series.rows
    fewest = 1 if len(blocks) <= MOST_SHAPLEY_BLOCKS else len(blocks) - 1
    sets = [kept for size in range(fewest, len(blocks) + 1) for kept in combinations(blocks, size)]
    subsets = np.array([np.any([blocks[block] for block in kept], axis=0) for kept in sets])
    data = standardise(profiles.features[rows]), series.targets, subsets

    cells = draws.repeat_cells[:, rows]
    repeats, has_converged = nested_r2(*data, np.ones_like(cells), cells)
    resampled, _ = nested_r2(
        *data, draws.counts[1:, rows], draws.resample_cells[:, rows], QUICK_SEARCH
    )
    r2 = np.concatenate([repeats.mean(axis=0, keepdims=True), resampled])
    fits = {frozenset(kept): r2[:, index] for index, kept in enumerate(sets)}
    return fits, None if has_converged else NOT_CONVERGED


def _is_positive(r2: Finding) -> bool:
    if np.isfinite(r2.ci_low):
        return r2.ci_low > 0
    # Without resamples, use the large-sample standard error of R².
    return r2.estimate > Z_95 * 2 * np.sqrt(abs(r2.estimate) / r2.n) * (1 - r2.estimate)
