"""The tracing models on many chains: by word matching, then with three scripted annotators."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import duckdb
import pandas as pd

from benchmarks.tracing_text import sentences
from examples.generator import write_study
from respondiff.journal.records import VERSION
from respondiff.paths import PROJECT_DIR
from respondiff.warehouse import pipeline
from respondiff.workspace import open_workspace

QUESTIONS = [f"{outcome}_{n}" for outcome in ("belief", "sharing") for n in range(1, 6)]
IMPORT = {
    "file": "chains.csv",
    "id": "id",
    "long": {"column": "question", "value": "answer"},
    "reasoning": "reasoning",
    "asked": "separately",
    "synthetic": True,
}
ANNOTATORS = {name: {"model": name, "base_url": "http://127.0.0.1:9/v1"} for name in "abc"}

# The annotators of a chain share about four variables, and each adds about one of its own.
REPLIES = f"""
    select
        {VERSION} as version, request_id, timestamp '2027-01-01' as asked_at, 1 as sequence,
        requests.kind, arm, 'stop' as finish_reason,
        to_json(coalesce(list(variable) filter (
            hash(prompt_id || variable) % 4 = 0 or hash(request_id || variable) % 17 = 0
        ), []))::varchar as content
    from fct_requests as requests, staging.stg_variables
    group by request_id, requests.kind, arm
"""


def time_chains(root: Path, chains: int) -> None:
    respondents = -(-chains // len(QUESTIONS))
    rng = random.Random(0)
    pool = sentences(rng)
    rows = [
        {"id": number + 1, "question": question, "answer": 1}
        | {"reasoning": " ".join(rng.choices(pool, k=6))}
        for number in range(respondents)
        for question in QUESTIONS
    ]
    pd.DataFrame(rows[:chains]).to_csv(root / "chains.csv", index=False)

    def plan(**settings: Any) -> Path:
        write_study("public-health", root, respondents, imports={"scripted": IMPORT}, **settings)
        return pipeline.plan(open_workspace(root))

    _time_models(plan())
    (root / "journal").mkdir()
    with duckdb.connect(plan(annotators=ANNOTATORS), read_only=True) as con:
        con.execute(f"copy ({REPLIES}) to ? (format json)", [str(root / "journal/scripted.jsonl")])
    _time_models(pipeline.plan(open_workspace(root)))


def _time_models(database: Path) -> None:
    """Runs every tracing model but the last, which only joins the others to the findings."""
    target = database.parents[1] / "target"
    command: list[str | Path] = [
        Path(sys.executable).with_name("dbt"), "run", "--quiet", "--target", "cli",
        "--project-dir", PROJECT_DIR, "--profiles-dir", PROJECT_DIR,
        "--target-path", target, "--log-path", target,
        "--select", "staging.tracing", "intermediate.tracing", "marts.tracing", "dim_variables",
        "--exclude", "fct_variable_evidence",
    ]  # fmt: skip
    start, before = time.perf_counter(), os.times()
    subprocess.run(command, cwd=database.parent, check=True)
    seconds, after = time.perf_counter() - start, os.times()
    cpu_seconds = sum(after[2:4]) - sum(before[2:4])
    in_models = json.loads((target / "run_results.json").read_bytes())["elapsed_time"]
    with duckdb.connect(database, read_only=True) as con:
        [(method, coded, variables)] = con.sql(
            "select method, coded_chains, mean_variables from fct_reasoning_summary "
            "where arm is null"
        ).fetchall()
    print(
        f"{coded:,} chains, {method}, {variables:.1f} variables each: {in_models:.1f} s in the "
        f"models (target: under 10); {seconds:.1f} s and {cpu_seconds:.1f} CPU s with dbt's start"
    )
