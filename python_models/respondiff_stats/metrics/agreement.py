"""Means, spreads, and how well simulated answers follow each person's own."""

from collections.abc import Iterator

import numpy as np

from respondiff_stats import weighted
from respondiff_stats.finding import SMALLEST_GROUP, TOO_FEW, Finding, measured, undefined
from respondiff_stats.study import Series, Simulation


def summary_findings(series: Series, counts: np.ndarray) -> Iterator[Finding]:
    n = len(series.rows)
    mean, sd = weighted.mean(series.scores, counts), weighted.sd(series.scores, counts)
    yield measured("mean", None, n, mean)
    yield measured("sd", None, n, sd)
    if series.simulation:
        human = series.simulation.human_scores
        human_mean, human_sd = weighted.mean(human, counts), weighted.sd(human, counts)
        yield measured("mean_gap", None, n, mean - human_mean, reference=human_mean[0])
        yield measured("sd_ratio", None, n, sd / human_sd, reference=human_sd[0])


def agreement_findings(
    series: Series, simulation: Simulation, counts: np.ndarray, ceiling: float
) -> Iterator[Finding]:
    n = len(series.rows)
    spearman, pearson = weighted.correlations(simulation.human_scores, series.scores, counts)
    yield measured("spearman", None, n, spearman, reference=ceiling)
    yield measured("pearson", None, n, pearson)
    if abs(pearson[0]) > 1 - 1e-9:
        yield Finding(
            "sample_gain", None, n, note="the simulated scores give the human ones exactly"
        )
    else:
        yield measured("sample_gain", None, n, 1 / (1 - pearson**2))

    human = series.outcome.human_answers[series.rows]
    simulated = np.nansum(simulation.answers, axis=2) / np.isfinite(simulation.answers).sum(axis=2)
    for claim, x, y in zip(series.outcome.claims, human.T, simulated.T, strict=True):
        if claim is None:
            continue
        both = np.isfinite(x + y)
        n = int(both.sum())
        if n < SMALLEST_GROUP:
            yield from undefined(["spearman", "pearson"], n, TOO_FEW, [claim])
            continue
        spearman, pearson = weighted.correlations(x[both], y[both], counts[:, both])
        yield measured("spearman", claim, n, spearman)
        yield measured("pearson", claim, n, pearson)
