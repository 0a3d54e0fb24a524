"""Splits the variance of simulated scores among respondent, model and prompt format."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from respondiff_stats.draws import Draws
from respondiff_stats.finding import SMALLEST_GROUP, Finding, measured, undefined
from respondiff_stats.study import Series
from respondiff_stats.weighted import NO_VARIANCE

METRIC = "variance_share"
TERMS = ("respondent", "model", "format", "residual")


def robustness_findings(draws: Draws, arms: dict[tuple[str, str], Series]) -> Iterator[Finding]:
    """Over the models that answered in every format, and the respondents whom they all scored."""
    arms = {key: series for key, series in arms.items() if len(series.rows) >= SMALLEST_GROUP}
    formats = sorted({each for _, each in arms})
    models = sorted({model for model, _ in arms if all((model, each) in arms for each in formats)})
    grid = [arms[model, each] for model in models for each in formats]
    rows = (
        reduce(np.intersect1d, [series.rows for series in grid]) if len(grid) > 1 else np.empty(0)
    )
    if len(rows) < SMALLEST_GROUP:
        note = "too few respondents were scored by every model in every format"
        yield from undefined([METRIC], len(rows), note, TERMS)
        return

    scores = np.column_stack([each.scores[np.searchsorted(each.rows, rows)] for each in grid])
    shares = variance_shares(scores.reshape(-1, len(models), len(formats)), draws.counts[:, rows])
    levels = {"model": len(models), "format": len(formats)}
    for term, share in zip(TERMS, shares, strict=True):
        if levels.get(term) == 1:
            yield Finding(METRIC, term, len(rows), note=f"there is a single {term}")
        else:
            yield measured(METRIC, term, len(rows), share)


def variance_shares(scores: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Omega-squared of each axis of respondent x model x format, then the rest; by draw."""
    _, models, formats = scores.shape
    scores = scores - scores.mean()
    n = counts.sum(axis=1, dtype=float)
    size = n * models * formats
    cell_means = np.tensordot(counts / n[:, None], scores, axes=1)
    squared_mean = cell_means.mean(axis=(1, 2)) ** 2

    total = counts @ (scores**2).mean(axis=(1, 2)) / n - squared_mean
    effects = np.array(
        [
            counts @ scores.mean(axis=(1, 2)) ** 2 / n - squared_mean,
            cell_means.mean(axis=2).var(axis=1),
            cell_means.mean(axis=1).var(axis=1),
        ]
    )
    freedom = np.array(np.broadcast_arrays(n, models, formats)) - 1
    noise = (total - effects.sum(axis=0)) / (size - 1 - freedom.sum(axis=0))
    shares = (effects - freedom * noise).clip(0) / np.where(
        total > NO_VARIANCE, total + noise, np.nan
    )
    return np.vstack([shares, 1 - shares.sum(axis=0)])
