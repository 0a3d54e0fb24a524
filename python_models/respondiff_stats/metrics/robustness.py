"""Splits the variance of simulated scores among respondent, model and prompt format."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from respondiff_stats.arrays import Series
from respondiff_stats.design import Design
from respondiff_stats.finding import Finding, measured, undefined
from respondiff_stats.weighted import NO_VARIANCE

METRIC = "variance_share"
TERMS = ("respondent", "model", "format", "residual")


def robustness_findings(design: Design, arms: dict[tuple[str, str], Series]) -> Iterator[Finding]:
    """Over the models that answered in every format, and the respondents whom they all scored."""
    fewest = design.smallest_group
    arms = {key: series for key, series in arms.items() if len(series.rows) >= fewest}
    formats = sorted({each for _, each in arms})
    models = sorted({model for model, _ in arms if all((model, each) in arms for each in formats)})
    grid = [arms[model, each] for model in models for each in formats]
    rows = (
        reduce(np.intersect1d, [series.rows for series in grid]) if len(grid) > 1 else np.empty(0)
    )
    if len(rows) < fewest:
        note = "too few respondents were scored by every model in every format"
        yield from undefined([METRIC], len(rows), note, TERMS)
        return

    scores = np.column_stack([each.among(rows).scores for each in grid])
    design = design.among(rows)
    shares = variance_shares(
        scores.reshape(-1, len(models), len(formats)), design.replicate_weights
    )
    levels = {"model": len(models), "format": len(formats)}
    for term, share in zip(TERMS, shares, strict=True):
        if levels.get(term) == 1:
            yield Finding(METRIC, term, len(rows), note=f"there is a single {term}")
        else:
            yield measured(METRIC, term, design, share)


def variance_shares(scores: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Omega-squared of each axis of respondent x model x format, then the rest, by replicate."""
    _, models, formats = scores.shape
    scores = scores - scores.mean()
    n = weights.sum(axis=1)
    size = n * models * formats
    cell_means = np.tensordot(weights / n[:, None], scores, axes=1)
    squared_mean = cell_means.mean(axis=(1, 2)) ** 2

    total = weights @ (scores**2).mean(axis=(1, 2)) / n - squared_mean
    effects = np.array(
        [
            weights @ scores.mean(axis=(1, 2)) ** 2 / n - squared_mean,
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
