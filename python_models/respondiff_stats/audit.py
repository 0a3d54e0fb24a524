"""Splits a study into independent tasks, and gathers their findings in one table."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from joblib import Parallel, delayed
from tqdm import tqdm

from respondiff_stats.draws import Draws, draw
from respondiff_stats.finding import SMALLEST_GROUP, TOO_FEW, Finding, undefined
from respondiff_stats.metrics.agreement import summary_findings
from respondiff_stats.metrics.coefficients import coefficient_findings
from respondiff_stats.metrics.coupling import coupling_findings, coupling_metrics
from respondiff_stats.metrics.distribution import distribution_findings
from respondiff_stats.metrics.experiments import experiment_findings
from respondiff_stats.metrics.linear import linear_findings
from respondiff_stats.metrics.prediction import prediction_findings
from respondiff_stats.metrics.robustness import robustness_findings
from respondiff_stats.metrics.subgroups import subgroup_findings
from respondiff_stats.study import Profiles, Series, Study

NUMBERS = ("estimate", "ci_low", "ci_high", "p_value", "reference")
SCHEMA = pa.schema(
    dict.fromkeys(("arm", "outcome", "metric", "term"), pa.string())
    | dict.fromkeys(NUMBERS, pa.float64())
    | {"n": pa.int32(), "note": pa.string()}
)


class Task(NamedTuple):
    arm: str | None
    outcome: str
    measure: Callable[..., Iterator[Finding]]
    arguments: tuple[Any, ...]


def audit(study: Study, label: str | None = None) -> pa.Table:
    """Every finding, on joblib's active backend. A label names a progress bar."""
    tasks = list(_tasks(study))
    results = Parallel(return_as="generator", batch_size=1)(
        delayed(_run)(task.measure, *task.arguments) for task in tasks
    )
    progress = tqdm(
        results, label, len(tasks), leave=False, delay=2, disable=None if label else True
    )
    rows = [
        {"arm": task.arm, "outcome": task.outcome, **finding._asdict()}
        for findings, task in zip(progress, tasks, strict=True)
        for finding in findings
    ]
    if study.resamples == 0:
        rows = [row | {"ci_low": None, "ci_high": None} for row in rows]
    # from_pandas reads NaN as null.
    columns = [pa.array([r[f.name] for r in rows], f.type, from_pandas=True) for f in SCHEMA]
    return pa.table(columns, SCHEMA)


def _run(measure: Callable[..., Iterator[Finding]], *arguments: Any) -> list[Finding]:
    # An undefined statistic comes out as NaN, and is reported as null with a reason.
    with np.errstate(divide="ignore", invalid="ignore"):
        return list(measure(*arguments))


def _tasks(study: Study) -> Iterator[Task]:
    profiles = study.profiles
    draws = draw(len(profiles.features), study.seed, study.resamples)
    by_arm: dict[str, list[Series]] = {}
    for series in study.series:
        by_arm.setdefault(series.arm, []).append(series)
        yield Task(series.arm, series.outcome.name, _series_findings, (profiles, draws, series))
        if len(study.outcomes) == 1:
            yield Task(series.arm, series.outcome.name, _no_coupling, (series,))
    for arm, outcomes in by_arm.items():
        for pair in combinations(outcomes, 2):
            yield Task(arm, pair[0].outcome.name, coupling_findings, (profiles, draws, *pair))
    for experiment in study.experiments:
        yield Task(
            experiment.arm, experiment.outcome, experiment_findings, (profiles, draws, experiment)
        )
    for outcome in study.outcomes:
        models = {
            study.model_arms[series.arm]: series
            for series in study.series
            if series.arm in study.model_arms and series.outcome is outcome
        }
        if len(models) > 1:
            yield Task(None, outcome.name, robustness_findings, (draws, models))


def _series_findings(profiles: Profiles, draws: Draws, series: Series) -> Iterator[Finding]:
    rows, simulation = series.rows, series.simulation
    if len(rows) < SMALLEST_GROUP:
        compared = ["emd", "jsd", "spearman", "pearson", "sd_ratio"] if simulation else []
        yield from undefined(["mean", "sd", "r2", *compared], len(rows), TOO_FEW)
        return
    counts = draws.counts[:, rows]
    yield from summary_findings(series, counts)
    yield from prediction_findings(profiles, series, draws)
    yield from coefficient_findings(profiles, series, draws.repeat_cells[0, rows])
    if simulation:
        yield from distribution_findings(series, simulation, draws.signs[:, rows])
        yield from linear_findings(profiles, series, simulation, counts)
        yield from subgroup_findings(profiles, rows, series.scores - simulation.human_scores)


def _no_coupling(series: Series) -> Iterator[Finding]:
    yield from undefined(
        coupling_metrics(series), len(series.rows), "the study has a single outcome"
    )
