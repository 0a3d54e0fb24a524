"""What the Elastic Net finds: cross-validated R², and each block's part in it."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.arrays import Profiles, Series, Simulation
from respondiff_stats.design import Design
from respondiff_stats.elastic_net import NOT_CONVERGED, QUICK_SEARCH, nested_r2
from respondiff_stats.finding import Z_95, Finding, measured, tested, undefined, why_no_regression
from respondiff_stats.least_squares import standardise
from respondiff_stats.metrics.coefficients import coefficient_findings
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task

MOST_SHAPLEY_BLOCKS = 4
FEW_VALUES = 11  # as on a scale from 0 to 10, which has no extremes

# For each set of blocks, R² by replicate and target: the arm's scores, then any matched humans'.
Fits = dict[frozenset[str], np.ndarray]


def r2_findings(design: Design, series: Series, profiles: Profiles) -> Iterator[Finding]:
    n, blocks = design.n, frozenset(profiles.blocks)
    is_simulated = isinstance(series, Simulation)
    shares = ["shapley", "shapley_gap"] if is_simulated else ["shapley"]
    by_block = ["r2_without", "r2_drop", "r2_retained", *shares]
    if reason := why_no_regression(profiles.features) or design.why_no_folds:
        yield from undefined(["r2", "r2_gap"] if is_simulated else ["r2"], n, reason)
        yield from undefined(by_block, n, reason, profiles.blocks)
        return

    fits, note = _fit(design, series, profiles)
    full = fits[blocks]
    r2 = measured("r2", None, design, full[:, 0], note=note)
    yield r2
    if is_simulated:
        yield tested("r2_gap", None, design, full[:, 0] - full[:, 1], full[0, 1], note=note)
    if len(blocks) == 1:
        yield from undefined(by_block, n, "the profile has a single block", blocks)
        return

    for block in profiles.blocks:
        without = fits[blocks - {block}][:, 0]
        yield measured("r2_without", block, design, without, note=note)
        yield measured("r2_drop", block, design, full[:, 0] - without, note=note)
        if _is_positive(design, r2):
            yield measured("r2_retained", block, design, without / full[:, 0], note=note)
        else:
            yield Finding("r2_retained", block, n, note=r2.note or "the full R² may be zero")
        if len(blocks) > MOST_SHAPLEY_BLOCKS:
            yield from undefined(shares, n, f"more than {MOST_SHAPLEY_BLOCKS} blocks", [block])
            continue
        share = shapley(fits, block)
        yield measured("shapley", block, design, share[:, 0], note=note)
        if is_simulated:
            yield measured(
                "shapley_gap", block, design, share[:, 0] - share[:, 1], share[0, 1], note=note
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


def _fit(design: Design, series: Series, profiles: Profiles) -> tuple[Fits, str | None]:
    blocks = profiles.blocks
    fewest = 1 if len(blocks) <= MOST_SHAPLEY_BLOCKS else len(blocks) - 1
    sets = [kept for size in range(fewest, len(blocks) + 1) for kept in combinations(blocks, size)]
    subsets = np.array([np.any([blocks[block] for block in kept], axis=0) for kept in sets])
    matched = [series.human_centred] if isinstance(series, Simulation) else []
    targets = np.column_stack([series.centred, *matched])
    data = standardise(profiles.features, design.weights), targets, subsets

    cells = design.repeat_cells
    repeats, has_converged = nested_r2(*data, np.tile(design.weights, (len(cells), 1)), cells)
    r2, note = repeats.mean(axis=0, keepdims=True), None if has_converged else NOT_CONVERGED
    if extreme := _extreme_feature(design, profiles):
        note = f"no interval: a few extreme values of {extreme} sway the fit. Try its logarithm."
    else:
        weights, cells = design.replicate_weights[1:], design.resample_cells
        r2 = np.concatenate([r2, nested_r2(*data, weights, cells, QUICK_SEARCH)[0]])
    r2[..., 0] *= np.reshape(series.undrawn_share(design.replicate_weights[: len(r2)]), (-1, 1))
    fits = {frozenset(kept): r2[:, index] for index, kept in enumerate(sets)}
    return fits, note


def _extreme_feature(design: Design, profiles: Profiles) -> str | None:
    """A held-out extreme can wreck a prediction, and resamples cannot tell how badly."""
    counts = weighted.effective_count(standardise(profiles.features, design.weights))
    # A normal variable counts a third of its respondents, and incomes in dollars far fewer.
    for index in np.flatnonzero(counts < min(design.smallest_group, design.n / 20)):
        if len(np.unique(profiles.features[:, index])) > FEW_VALUES:
            return profiles.feature_names[index]
    return None


def _is_positive(design: Design, r2: Finding) -> bool:
    if np.isfinite(r2.ci_low):
        return r2.ci_low > 0
    # Without resamples, use the large-sample standard error of R².
    error = 2 * np.sqrt(abs(r2.estimate) / design.effective_n) * (1 - r2.estimate)
    return r2.estimate > Z_95 * error


MEASURES = (r2_findings, coefficient_findings)


def tasks(study: StudyReader) -> Iterator[Task]:
    for series in [*study.simulations, *study.humans]:
        yield Task(series.arm, series.outcome, _findings, (series, study.profiles))


def _findings(design: Design, series: Series, profiles: Profiles) -> Iterator[Finding]:
    design, profiles = design.among(series.rows), profiles.among(series.rows)
    if reason := design.why_withheld:
        yield Finding("r2", None, design.n, note=reason)
        return
    for measure in MEASURES:
        yield from measure(design, series, profiles)
