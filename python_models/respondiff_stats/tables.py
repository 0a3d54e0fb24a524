"""Lays one study's rows of the warehouse out as arrays, whatever order they come in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import duckdb
import numpy as np
import pandas as pd
from pyarrow import compute
from scipy import sparse

from respondiff_stats.study import Experiment, Outcome, Profiles, Series, Simulation, Study

Relation = duckdb.DuckDBPyRelation


@dataclass(frozen=True)
class Tables:
    studies: Relation
    respondents: Relation
    outcomes: Relation
    questions: Relation
    features: Relation
    profile_features: Relation
    groups: Relation
    arms: Relation
    members: Relation
    responses: Relation
    scores: Relation
    comparisons: Relation
    shifts: Relation


def read_studies(tables: Tables) -> Iterator[tuple[str, Study]]:
    studies = tables.studies.select("study, seed, resamples").order("study").fetchall()
    for name, seed, resamples in studies:
        yield name, _Reader(tables, name).study(seed, resamples)


class _Reader:
    def __init__(self, tables: Tables, study: str) -> None:
        self._tables = tables
        self._is_ours = duckdb.ColumnExpression("study") == duckdb.ConstantExpression(study)
        ids = tables.respondents.filter(self._is_ours).select("respondent_id").to_arrow_table()
        self._ids = ids[0].combine_chunks().sort()

    def study(self, seed: int, resamples: int) -> Study:
        outcomes: list[Outcome] = []
        series: list[Series] = []
        for name, low, high in self._list(self._tables.outcomes, "outcome, low, high"):
            claims = [each for (each,) in self._list(self._tables.questions, "claim", name)]
            answers = self._answers(name, claims, low, high)
            nobody = np.full((len(self._ids), len(claims), 1), np.nan)
            outcomes.append(Outcome(name, high - low, claims, answers.get("human", nobody)[..., 0]))
            series += self._series(outcomes[-1], answers)
        models = self._list(
            self._tables.arms.filter("kind = 'model' and same_as is null"), "arm, model, format"
        )
        model_arms = {arm: (model, layout) for arm, model, layout in models}
        experiments = list(self._experiments())
        return Study(self._profiles(), outcomes, series, seed, resamples, experiments, model_arms)

    def _profiles(self) -> Profiles:
        features = self._list(self._tables.features, "feature, block, level is not null, median")
        names, blocks, is_indicator, medians = ([row[i] for row in features] for i in range(4))
        known = self._frame(
            self._tables.profile_features.filter("value not null"), "feature, value"
        )
        # A variable that nobody answered has no median.
        values = np.tile([median or 0.0 for median in medians], (len(self._ids), 1))
        values[known["row"], pd.Index(names).get_indexer(known["feature"])] = known["value"]

        groups = self._frame(self._tables.groups, "subgroup")
        subgroups = sorted(groups["subgroup"].unique())
        cells = pd.Index(subgroups).get_indexer(groups["subgroup"]), groups["row"]
        members = sparse.csr_array((np.ones(len(groups)), cells), (len(subgroups), len(self._ids)))
        return Profiles(values, names, blocks, is_indicator, members, subgroups)

    def _answers(
        self, outcome: str, claims: list[str | None], low: float, high: float
    ) -> dict[str, np.ndarray]:
        """For each arm, respondent x claim x replicate."""
        usable = self._tables.responses.filter("answer not null")
        answers = {}
        for arm, rows in self._frame(usable, "arm, claim, replicate, answer", outcome).groupby(
            "arm"
        ):
            claim = 0 if claims == [None] else pd.Index(claims).get_indexer(pd.Index(rows["claim"]))
            # An import may number its replicates in any way, so count them afresh.
            by_question = rows.groupby(["row", "claim"], dropna=False)["replicate"]
            replicate = by_question.rank().to_numpy(int) - 1
            grid = np.full((len(self._ids), len(claims), replicate.max() + 1), np.nan)
            grid[rows["row"], claim, replicate] = (rows["answer"] - low) / (high - low)
            answers[str(arm)] = grid
        return answers

    def _series(self, outcome: Outcome, answers: dict[str, np.ndarray]) -> Iterator[Series]:
        humans = self._frame(self._tables.scores.filter("arm = 'human'"), "score", outcome.name)
        yield Series("human", outcome, *_arrays(humans, "row", "score"))

        columns = "simulated_score", "human_score", "answers_averaged"
        compared = self._frame(self._tables.comparisons, ", ".join(["arm", *columns]), outcome.name)
        by_arm = dict(iter(compared.groupby("arm")))
        members = self._tables.members.filter(self._is_ours).select("arm, member_arm").fetchall()
        arms = self._tables.arms.filter("kind != 'experiment'")
        for arm, asked, saw_more in self._list(arms, "arm, asked, saw_more"):
            if arm not in by_arm:
                continue
            rows, scores, human_scores, averaged = _arrays(by_arm[arm], "row", *columns)
            sources = sorted(member for ensemble, member in members if ensemble == arm) or [arm]
            pooled = np.dstack([answers[each][rows] for each in sources if each in answers])
            simulation = Simulation(human_scores, pooled, averaged, asked != "together", saw_more)
            yield Series(arm, outcome, rows, scores, simulation)

    def _experiments(self) -> Iterator[Experiment]:
        shifts = self._frame(self._tables.shifts, "arm, outcome, block, shift, repeat_shift, move")
        groups: dict[Any, pd.DataFrame] = dict(iter(shifts.groupby(["arm", "outcome", "block"])))
        for key in sorted(groups):
            yield Experiment(*key, *_arrays(groups[key], "row", "shift", "repeat_shift", "move"))

    def _select(self, table: Relation, outcome: str | None) -> Relation:
        table = table.filter(self._is_ours)
        if outcome is None:
            return table
        return table.filter(
            duckdb.ColumnExpression("outcome") == duckdb.ConstantExpression(outcome)
        )

    def _list(self, table: Relation, columns: str, outcome: str | None = None) -> list[Any]:
        """A dimension's rows, in their declared order."""
        return self._select(table, outcome).order("position").select(columns).fetchall()

    def _frame(self, table: Relation, columns: str, outcome: str | None = None) -> pd.DataFrame:
        """A fact's rows, sorted by `row`: the respondent's place in the study's arrays."""
        facts = self._select(table, outcome).select(f"respondent_id, {columns}").to_arrow_table()
        facts = facts.set_column(0, "row", compute.index_in(facts[0], self._ids)).sort_by("row")
        return facts.to_pandas(strings_to_categorical=True)


def _arrays(frame: pd.DataFrame, *columns: str) -> list[Any]:
    return [frame[column].to_numpy(copy=True) for column in columns]
