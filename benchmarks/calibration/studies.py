"""Writes the cases as studies, has dbt build them, and gathers the results in one database."""

import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

from benchmarks.calibration import example, files, simulators
from benchmarks.calibration.cases import Case
from benchmarks.calibration.population import Sample
from benchmarks.calibration.truths import truths
from respondiff.warehouse import pipeline
from respondiff.workspace import open_workspace

BATCH = 40
TABLES = ("fct_verdicts", "fct_findings")
# The block `habits` has no effect, so a perfect simulator answers alike without it.
EXPERIMENT = {
    "models": {"perfect": {"model": "scripted", "base_url": "http://127.0.0.1:9/v1"}},
    "formats": ["original", "without_habits"],
}
PLANNED = """
    select distinct on (study, request_id) study, request_id, arm, respondent_id::int as id, claim
    from fct_responses where status = 'pending' order by all
"""


def run(cases: Sequence[Case], seed: int = 0, resamples: int = 200) -> duckdb.DuckDBPyConnection:
    """Gives the tables `cases`, `truths`, `fct_verdicts` and `fct_findings`."""
    numbered = [(seed + index, case) for index, case in enumerate(cases)]
    # Planning is a build of its own, so the studies that need it are kept together.
    numbered.sort(key=lambda pair: pair[1].has_experiment)
    truth_rows = list(_truths(numbered))  # First, so that each population is made once.
    with ThreadPoolExecutor(2) as pool:
        batches = batched(numbered, BATCH, strict=False)
        results = list(pool.map(lambda batch: _build(batch, resamples), batches))
    con = duckdb.connect()
    tables = {name: pd.concat(each[name] for each in results) for name in TABLES}
    tables["cases"] = pd.DataFrame(_described(number, case) for number, case in numbered)
    columns = ["study", "arm", "outcome", "metric", "term", "truth"]
    tables["truths"] = pd.DataFrame(truth_rows, columns=columns)
    for name, table in tables.items():
        con.from_df(table).create(name)
    return con


def _build(batch: Sequence[tuple[int, Case]], resamples: int) -> dict[str, pd.DataFrame]:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        asked = {
            f"s{number}": sample
            for number, case in batch
            if (sample := _write(root / f"s{number}", number, case, resamples))
        }
        if asked:
            _answer_planned_calls(root, asked)
        with duckdb.connect(pipeline.findings(open_workspace(root)), read_only=True) as con:
            return {name: con.table(name).df() for name in TABLES}


def _write(folder: Path, seed: int, case: Case, resamples: int) -> Sample | None:
    """Gives the sample if its model has still to be asked."""
    if case.source is None:
        example.write_stereotyper(folder, seed, len(case.arms), resamples)
        return None
    random = np.random.default_rng([seed, 13])
    sample = case.population.interview(case.n, random)
    settings = {"analysis": {"seed": seed, "resamples": resamples}}
    files.write_study(
        folder, sample, case.arms, random, **settings | (EXPERIMENT if case.has_experiment else {})
    )
    return sample if case.has_experiment else None


def _answer_planned_calls(root: Path, samples: dict[str, Sample]) -> None:
    with duckdb.connect(pipeline.plan(open_workspace(root)), read_only=True) as con:
        planned = con.sql(PLANNED).df()
    for study, requests in planned.groupby("study"):
        random = np.random.default_rng(int(study[1:]))
        arms = requests["arm"].unique()
        draws = pd.concat({arm: simulators.sampler(samples[study], random) for arm in arms})
        keys = pd.MultiIndex.from_frame(requests[["arm", "id", "claim"]])
        files.write_journal(root / study, requests.assign(answer=draws.stack()[keys].to_numpy()))


def _described(number: int, case: Case) -> dict[str, object]:
    return {
        "study": f"s{number}",
        "design": case.name,
        "scale": case.scale,
        "asking": case.asking,
        "is_perfect": case.is_perfect,
        "caught_by": ",".join(case.caught_by),
        "wrong": ",".join(case.wrong),
    }


def _truths(numbered: list[tuple[int, Case]]) -> Iterator[tuple[object, ...]]:
    """For the first arm of each study. More would share its humans, and add little."""

    for number, case in numbered:
        if case.is_perfect and case.arms:
            name, arm = next(iter(case.arms.items()))
            rows = truths(case.population, arm, np.random.default_rng([number, 1]))
            yield from ((f"s{number}", name, *row) for row in rows)
