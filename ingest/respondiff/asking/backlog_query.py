"""The child process behind `read_backlog`: a job comes on stdin, and a summary goes to stdout."""

import glob
import secrets
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import duckdb
import orjson

from respondiff.asking import backlog_sql as sql

Connection = duckdb.DuckDBPyConnection


def run(job: dict[str, Any]) -> dict[str, Any]:
    with duckdb.connect(job["database"], read_only=True) as con:
        return _answer(con, job)


def _answer(con: Connection, job: dict[str, Any]) -> dict[str, Any]:
    con.execute("set enable_progress_bar = false; set autoinstall_known_extensions = false")
    _pairs(con, "skipped_targets", job["skipped_targets"])
    _pairs(con, "skipped_requests", job["skipped_requests"])
    con.execute("create temp table batched (study varchar, request_id varchar)")
    for study in job["studies"]:
        lists = [path.with_suffix(".requests") for path in Path(study["batches"]).glob("*.json")]
        if files := _patterns(path for path in lists if path.exists()):
            con.execute(
                "insert into batched select ?, request_id from read_ndjson("
                "?, columns = {request_id: 'varchar'}, hive_partitioning = false)",
                [study["name"], files],
            )
    con.execute(sql.REQUESTS)
    lines = _rows(con, sql.LINES)
    if job["spool"] and any(line["due"] for line in lines):
        con.execute(sql.QUEUE, {"most": job["most"]})
        con.execute(sql.PROMPTS)
        for study in job["studies"]:
            _spool(con, study, Path(job["spool"]))
    [due] = _rows(con, "select bit_xor(hash(study, request_id)) h from requests where is_sendable")
    return {
        "lines": lines,
        "stale": _rows(con, sql.STALE),
        "copies": _rows(con, sql.COPIES),
        "samples": _rows(con, sql.SAMPLES.replace("$count", str(job["samples"])))
        if job["samples"]
        else [],
        "fingerprint": due["h"] or 0,
    }


def _spool(con: Connection, study: dict[str, str], folder: Path) -> None:
    name = study["name"]
    con.execute(sql.SPOOL, {"study": name, "path": str(folder / f"{name}.jsonl")})
    con.execute("create or replace temp table kept (prompt_id varchar)")
    if files := _patterns(Path(study["prompts"]).glob("*.parquet")):
        query = "insert into kept select prompt_id from read_parquet(?, hive_partitioning = false)"
        con.execute(query, [files])
    path = folder / f"{name}.prompts" / f"{secrets.token_hex(8)}.parquet"
    path.parent.mkdir()
    if con.execute(sql.NEW_PROMPTS, {"study": name, "path": str(path)}).fetchone() == (0,):
        path.unlink()


def _pairs(con: Connection, table: str, pairs: list[list[str]]) -> None:
    # As JSON text, because binding a Python list makes DuckDB import pandas.
    text = orjson.dumps(pairs).decode().replace("'", "''")
    con.execute(
        f"create temp table {table} as select pair[1] as study, pair[2] as key "
        f"from unnest('{text}'::json::varchar[][]) as pairs(pair)"
    )


def _patterns(paths: Iterable[Path]) -> list[str]:
    return [glob.escape(str(path)) for path in paths]


def _rows(con: Connection, query: str) -> list[dict[str, Any]]:
    result = con.execute(query)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(orjson.dumps(run(orjson.loads(sys.stdin.buffer.read()))))
    except (duckdb.Error, OSError) as error:
        sys.exit(str(error))
