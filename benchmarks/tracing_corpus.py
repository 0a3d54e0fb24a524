"""Tracing all aliases of the paper's three studies, against one bare regex scan."""

import json
import multiprocessing
import random
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import duckdb

from benchmarks.tracing_text import sentences
from examples.generator import STUDIES, write_study
from respondiff.tracing.loading import load_tracing
from respondiff.workspace import open_workspace

SHARDS = 4


@dataclass(frozen=True)
class Run:
    rows: int
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} CPU s, {self.megabytes:.0f} MB at most"
        )


def time_corpus(root: Path, megabytes: int, on_topic: float) -> None:
    for study in STUDIES:
        write_study(study, root / study, respondents=10, corpus={"files": "../*.jsonl"})
    _write_shards(root, megabytes, on_topic)
    bare, traced = (_in_new_process(work, root) for work in (_bare_scan, _trace))
    print(f"{megabytes:,} MB corpus, {on_topic:.0%} of documents on the topic")
    print(f"  Bare regex scan, {bare.rows:,} documents found: {bare}")
    print(f"  Tracing, {traced.rows // len(STUDIES):,} spans kept: {traced}")
    print(
        f"  Ratio: {traced.seconds / bare.seconds:.2f} in time, "
        f"{traced.cpu_seconds / bare.cpu_seconds:.2f} in CPU (target: at most 2, under 1,000 MB)"
    )


def _write_shards(root: Path, megabytes: int, on_topic: float) -> None:
    rng = random.Random(0)
    pool = sentences(rng)
    for shard in range(SHARDS):
        with (root / f"{shard}.jsonl").open("wb") as file:
            while (place := file.tell()) < megabytes * 1e6 / SHARDS:
                parts = rng.choices(pool, k=rng.randint(5, 45))
                if rng.random() < on_topic:
                    topic = rng.choice(["misinformation", "disinformation"])
                    parts[rng.randrange(len(parts))] = f"Report {place} is about {topic} online."
                file.write(json.dumps({"id": place, "text": " ".join(parts)}).encode() + b"\n")


def _bare_scan(con: duckdb.DuckDBPyConnection, root: Path) -> int:
    [(found,)] = con.execute(
        """
        select count(*) from read_json(?, format = 'newline_delimited', columns = {text: 'varchar'})
        where regexp_matches(text, '(?i)[md]isinformation')
        """,
        [str(root / "*.jsonl")],
    ).fetchall()
    return found


def _trace(con: duckdb.DuckDBPyConnection, root: Path) -> int:
    load_tracing(con, open_workspace(root))
    return len(con.table("raw.corpus_hits"))


Work = Callable[[duckdb.DuckDBPyConnection, Path], int]


def _in_new_process(work: Work, root: Path) -> Run:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, work, root).result()


def _measure(work: Work, root: Path) -> Run:
    import_module("respondiff.tracing.scan")  # Neither side is charged for its imports.
    con = duckdb.connect().execute("set enable_progress_bar = false")
    start, cpu_start = time.perf_counter(), time.process_time()
    rows = work(con, root)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return Run(rows, time.perf_counter() - start, time.process_time() - cpu_start, megabytes)
