"""What each dbt Python model returns: one family's findings for every study in a warehouse."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import pyarrow as pa

from respondiff_stats.cache import FindingsCache
from respondiff_stats.estimates import table as estimates
from respondiff_stats.metrics import agreement, choices, distances, effects, experiments, prediction
from respondiff_stats.rankings import table as rankings
from respondiff_stats.reader import StudyReader
from respondiff_stats.rows import Relation
from respondiff_stats.tasks import SCHEMA, Task, run_table_tasks, run_tasks
from respondiff_stats.workers import workers

FAMILIES = {
    "distances": distances.tasks,
    "agreement": agreement.tasks,
    "prediction": prediction.tasks,
    "experiments": experiments.tasks,
    "choices": choices.tasks,
    "effects": effects.tasks,
}
TABLES = {"estimates": estimates, "rankings": rankings}


def family_findings(family: str, **relations: Relation) -> pa.Table:
    return _computed(family, FAMILIES[family], run_tasks, SCHEMA, relations)


def study_table(name: str, **relations: Relation) -> pa.Table:
    """One that has columns of its own."""
    table = TABLES[name]
    run = partial(run_table_tasks, table.SCHEMA)
    return _computed(name, table.tasks, run, table.SCHEMA, relations)


def _computed(
    family: str,
    tasks_of: Callable[[StudyReader], Iterable[Task]],
    run: Callable[..., pa.Table],
    schema: pa.Schema,
    relations: dict[str, Relation],
) -> pa.Table:
    # Read here and not with env_var(), which would make dbt parse again whenever they change.
    workspace = Path(os.environ.get("RESPONDIFF_DIR", "examples/paper"))
    scheduler = os.environ.get("RESPONDIFF_SCHEDULER")

    cache = FindingsCache(workspace / ".respondiff" / "findings" / family)
    parts = [_with_study("", schema.empty_table())]
    with workers(scheduler):
        for (name,) in relations["settings"].select("study").order("study").fetchall():
            study = StudyReader(relations, name)
            if tasks := list(tasks_of(study)):
                compute = partial(run, study.design, tasks, f"Analysing {name}: {family}")
                parts.append(_with_study(name, cache.get((study.design, tasks), compute)))
    cache.prune()
    return pa.concat_tables(parts)


def _with_study(name: str, findings: pa.Table) -> pa.Table:
    return findings.add_column(0, "study", pa.repeat(name, len(findings)))
