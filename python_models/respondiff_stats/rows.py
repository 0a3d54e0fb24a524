"""One study's rows of the warehouse, in an order that does not depend on theirs."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import compute

from respondiff_stats.arrays import Answers

Relation = duckdb.DuckDBPyRelation


class StudyRows:
    def __init__(self, relations: Mapping[str, Relation], study: str) -> None:
        is_ours = duckdb.ColumnExpression("study") == duckdb.ConstantExpression(study)
        self._relations = {name: each.filter(is_ours) for name, each in relations.items()}

    @cached_property
    def respondents(self) -> pa.Table:
        designs = self._relations["designs"].select("respondent_id, weight, stratum, cluster")
        return designs.to_arrow_table().sort_by("respondent_id")

    def settings(self, columns: str) -> tuple[Any, ...]:
        return self._relations["settings"].select(columns).fetchall()[0]

    def listed(self, name: str, columns: str, where: str = "true") -> list[Any]:
        """A dimension's rows, in their declared order."""
        return self._relations[name].filter(where).order("position").select(columns).fetchall()

    def frame(self, name: str, columns: str, where: str = "true") -> pd.DataFrame:
        """Rows about respondents, sorted by `row`: the respondent's place in the arrays."""
        selected = self._relations[name].filter(where).select(f"respondent_id, {columns}")
        table = selected.to_arrow_table()
        rows = compute.index_in(table[0], self.respondents[0].combine_chunks())
        frame = table.set_column(0, "row", rows).to_pandas(strings_to_categorical=True)
        return frame.sort_values("row")

    def facts(self, name: str, columns: str, where: str = "true") -> pd.DataFrame:
        """Where there is no treatment, everyone is in condition 0."""
        return self.frame(name, f"arm, outcome, {columns}", where).fillna({"condition": 0})

    def spread(self, frame: pd.DataFrame, column: str) -> np.ndarray:
        """For every respondent; NaN for those with no row."""
        values = np.full(len(self.respondents), np.nan)
        values[frame["row"]] = frame[column]
        return values


def split(facts: pd.DataFrame, *columns: str) -> dict[Any, tuple[Any, ...]]:
    """The columns as arrays, for each arm and outcome."""
    arrays = [facts[column].to_numpy() for column in columns]
    groups = facts.groupby(["arm", "outcome"]).indices
    return {key: tuple(array[own] for array in arrays) for key, own in groups.items()}


def answer_grids(
    masses: pd.DataFrame, claims: dict[str, list[str | None]], respondents: int
) -> dict[tuple[str, str], Answers]:
    """For each arm and outcome, from facts with a claim, a value and its mass."""
    answers = {}
    # Places are looked up once for each claim, and not for each row.
    named = pd.Categorical(masses["claim"])
    parts = split(masses.assign(claim=named.codes), "row", "claim", "value", "mass")
    for (arm, outcome), (rows, claim, value, mass) in parts.items():
        names = claims[outcome]
        places = pd.Index(names).get_indexer(named.categories)
        cells = rows.astype(int) * len(names) + (0 if names == [None] else places[claim])
        order = np.lexsort((value, cells))
        cells = cells[order]
        slots = np.arange(len(cells)) - np.searchsorted(cells, cells)
        grids = np.zeros((2, respondents * len(names), slots.max() + 1))
        grids[:, cells, slots] = value[order], mass[order]
        answers[arm, outcome] = Answers(*grids.reshape(2, respondents, len(names), -1))
    return answers
