"""All of a study's randomness. Every arm gets the same draws, so that gaps are paired."""

from dataclasses import dataclass

import numpy as np

from respondiff_stats.kernel.folds import CELLS, FOLDS

REPEATS = 5
SWAPS = 399


@dataclass(frozen=True)
class Draws:
    """Each array has a column for every respondent."""

    repeat_cells: np.ndarray  # folds for each repeat of cross-validation
    counts: np.ndarray  # the sample itself (all ones), then each bootstrap resample
    resample_cells: np.ndarray  # folds for each resample; a respondent's copies share one
    signs: np.ndarray  # -1 where a swap test exchanges the human and simulated values


def draw(respondents: int, seed: int, resamples: int) -> Draws:
    # Separate streams keep the estimates the same whatever the number of resamples.
    repeats, picks, folds, swaps = np.random.default_rng(seed).spawn(4)
    counts = np.ones((1 + resamples, respondents), np.uint8)
    for row in counts[1:]:
        row[:] = np.bincount(picks.integers(respondents, size=respondents), minlength=respondents)
    return Draws(
        repeat_cells=_deal(repeats, REPEATS, respondents),
        counts=counts,
        resample_cells=_deal(folds, resamples, respondents),
        signs=swaps.integers(2, size=(SWAPS, respondents), dtype=np.int8) * 2 - 1,
    )


def _deal(random: np.random.Generator, times: int, respondents: int) -> np.ndarray:
    inner, outer = np.divmod(np.arange(respondents) % CELLS, FOLDS)
    cells = (outer * FOLDS + (inner + outer) % FOLDS).astype(np.uint8)
    return random.permuted(np.tile(cells, (times, 1)), axis=1)
