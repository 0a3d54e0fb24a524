"""Runs independent tasks, and gathers their results in one table."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from joblib import Parallel, delayed
from tqdm import tqdm

from respondiff_stats.design import Design
from respondiff_stats.finding import Finding

NUMBERS = ("estimate", "ci_low", "ci_high", "p_value", "reference")
SCHEMA = pa.schema(
    dict.fromkeys(("arm", "outcome", "metric", "term"), pa.string())
    | dict.fromkeys(NUMBERS, pa.float64())
    | {"n": pa.int32(), "note": pa.string()}
)


class Task(NamedTuple):
    """`measure` is called with the study's design, then the arguments."""

    arm: str | None
    outcome: str
    measure: Callable[..., Iterable[Finding] | Iterable[pa.Table]]
    arguments: tuple[Any, ...]


def run_tasks(design: Design, tasks: Sequence[Task], label: str | None = None) -> pa.Table:
    """Those that yield findings."""
    rows = [
        {"arm": task.arm, "outcome": task.outcome, **finding._asdict()}
        for findings, task in zip(_results(design, tasks, label), tasks, strict=True)
        for finding in findings
    ]
    if design.draws.resamples == 0:
        rows = [row | {"ci_low": None, "ci_high": None} for row in rows]
    # from_pandas reads NaN as null.
    columns = [pa.array([r[f.name] for r in rows], f.type, from_pandas=True) for f in SCHEMA]
    return pa.table(columns, SCHEMA)


def run_table_tasks(
    schema: pa.Schema, design: Design, tasks: Sequence[Task], label: str | None = None
) -> pa.Table:
    """Those that yield tables."""
    parts = chain.from_iterable(_results(design, tasks, label))
    return pa.concat_tables([schema.empty_table(), *parts]).combine_chunks()


def _results(design: Design, tasks: Sequence[Task], label: str | None) -> Iterable[list[Any]]:
    """On joblib's active backend. A label names a progress bar."""
    results = Parallel(return_as="generator", batch_size=1)(
        delayed(_run)(task.measure, design, *task.arguments) for task in tasks
    )
    return tqdm(results, label, len(tasks), leave=False, delay=2, disable=None if label else True)


def _run(measure: Callable[..., Iterable[Any]], *arguments: Any) -> list[Any]:
    # An undefined statistic comes out as NaN, and is reported as null with a reason.
    with np.errstate(divide="ignore", invalid="ignore"):
        return list(measure(*arguments))
