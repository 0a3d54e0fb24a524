"""All of a study's randomness. Every arm gets the same draws, so that gaps are paired."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from respondiff_stats.kernel.folds import CELLS, FOLDS

REPEATS = 5
SWAPS = 399
# Resampling all n clusters understates a standard error by 1 / 2n, which is negligible from here.
MANY_CLUSTERS = 100
PICKS_AT_ONCE = 100_000
# Separate streams keep the estimates the same whatever the number of resamples.
STREAMS = ("repeat_cells", "multipliers", "resample_cells", "signs")


@dataclass(frozen=True)
class Draws:
    """Each array has a column for every cluster, and is drawn when it is first needed."""

    strata: np.ndarray  # of each cluster, numbered from 0
    seed: int
    resamples: int

    @cached_property
    def multipliers(self) -> np.ndarray:
        """Ones, then the factor on each cluster's weights in each resample (Rao and Wu, 1988)."""
        random = self._stream("multipliers")
        multipliers = np.ones((1 + self.resamples, len(self.strata)))
        for stratum, size in enumerate(np.bincount(self.strata).tolist()):
            members = np.flatnonzero(self.strata == stratum)
            drawn = size - 1 if 1 < size < MANY_CLUSTERS else size
            at_once = max(PICKS_AT_ONCE // size, 1)
            for start in range(1, len(multipliers), at_once):
                rows = multipliers[start : start + at_once]
                picks = random.integers(size, size=(len(rows), drawn))
                picks += size * np.arange(len(rows))[:, None]
                counts = np.bincount(picks.ravel(), minlength=len(rows) * size)
                rows[:, members] = counts.reshape(len(rows), size) * (size / drawn)
        return multipliers

    @cached_property
    def repeat_cells(self) -> np.ndarray:
        return self._deal(self._stream("repeat_cells"), REPEATS)

    @cached_property
    def resample_cells(self) -> np.ndarray:
        return self._deal(self._stream("resample_cells"), self.resamples)

    @cached_property
    def signs(self) -> np.ndarray:
        # They are read a cluster at a time.
        signs = np.ones((1 + SWAPS, len(self.strata)), np.int8, order="F")
        signs[1:] = self._stream("signs").integers(2, size=signs[1:].shape, dtype=np.int8) * 2 - 1
        return signs

    def _stream(self, name: str) -> np.random.Generator:
        return np.random.default_rng(self.seed).spawn(len(STREAMS))[STREAMS.index(name)]

    def _deal(self, random: np.random.Generator, times: int) -> np.ndarray:
        inner, outer = np.divmod(np.arange(len(self.strata)) % CELLS, FOLDS)
        cells = (outer * FOLDS + (inner + outer) % FOLDS).astype(np.int8)
        return random.permuted(np.tile(cells, (times, 1)), axis=1)
