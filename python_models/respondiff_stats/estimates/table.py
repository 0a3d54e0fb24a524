"""Lays every estimate out as a row."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from respondiff_stats.design import Design
from respondiff_stats.estimates.groups import Groups
from respondiff_stats.estimates.likeness import UNLIKE, unlike_arms
from respondiff_stats.estimates.methods import (
    HUMAN,
    Estimates,
    Key,
    from_humans,
    from_simulations,
)
from respondiff_stats.estimates.panel import Panel
from respondiff_stats.estimates.quantities import Quantity, quantities
from respondiff_stats.reader import StudyReader
from respondiff_stats.tasks import Task

NAMES = ("arm", "outcome", "claim", "quantity", "term", "subgroup", "method", "note")
SCHEMA = pa.schema(
    dict.fromkeys(NAMES, pa.string())
    | dict.fromkeys(("estimate", "ci_low", "ci_high"), pa.float64())
    | {"n": pa.int32()}
)
WITHHELD = "withheld: too few humans, or too few who differ, for an interval"
REWEIGHTED = "weighted up to strata that were sampled at different rates, as the findings are not"


def tasks(study: StudyReader) -> Iterator[Task]:
    for outcome in study.answered_outcomes:
        for quantity in quantities(outcome):
            yield Task(None, outcome.name, rows, (study.panel, quantity))


def rows(_: Design, panel: Panel, quantity: Quantity) -> Iterator[pa.Table]:
    subgroups = panel.subgroups if quantity.has_subgroups else None
    groups = Groups(panel.design, subgroups.members if subgroups else None)
    names = [None, *(subgroups.names if subgroups else [])]
    outcome = quantity.outcome
    unlike = unlike_arms(panel, outcome) if panel.can_correct and outcome.humans else []
    notes = {("simulated", arm): f"not corrected with {arm}, as {UNLIKE}" for arm in unlike}
    if panel.why_uncorrected:
        notes["humans", HUMAN] = f"not corrected, as {panel.why_uncorrected}"
    elif panel.is_reweighted:
        notes["humans", HUMAN] = REWEIGHTED
    results = from_humans(panel, groups, quantity, unlike)
    for key, estimates in (results | from_simulations(panel, groups, quantity)).items():
        yield _table(quantity, key, estimates, names, notes.get((key.method, key.arm)))


def _table(
    quantity: Quantity, key: Key, estimates: Estimates, names: list[str | None], note: str | None
) -> pa.Table:
    """Only the humans' rows stay where a figure is withheld, to say so."""
    is_humans, is_shown = key.method == "humans", np.isfinite(estimates.estimate)
    kept = is_shown | (is_humans & (estimates.n > 0))
    group, question, column = np.nonzero(kept)
    outcomes, terms = zip(*quantity.labels(key.term), strict=True)
    first = np.zeros(len(group), int)
    texts = {
        "arm": ([key.arm], first),
        "outcome": (outcomes, column),
        "claim": (quantity.outcome.questions, question),
        "quantity": ([quantity.name], first),
        "term": (terms, column),
        "subgroup": (names, group),
        "method": ([key.method], first),
        "note": ([WITHHELD, note], is_shown[kept].astype(int)),
    }
    columns = {name: pa.array(own, pa.string()).take(at) for name, (own, at) in texts.items()}
    for name, values in estimates._asdict().items():
        columns[name] = pa.array(values[kept].round(12) + 0, from_pandas=True)
    return pa.table(columns).cast(SCHEMA)
