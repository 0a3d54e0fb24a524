"""Writes what a round will send to disk, a folder for each study, so that it can be streamed."""

import glob
import secrets
from pathlib import Path
from typing import Any

import orjson

from respondiff.warehouse.rows import Connection, rows

REQUESTS = """
    select prompts.*, requests
    from prompts inner join (
        select prompt_id, min(position) as position, list(struct_pack(
            target, request_id, kind, arm, respondent_id, replicate, attempts, token_limit, status
        )) as requests
        from queue group by prompt_id
    ) using (prompt_id)
    order by position
"""
# The stale replies, and the calls that take their place.
AGREEMENT = """
    select distinct request_id, target, true as is_stale from replacing where study = $study
    union all
    select request_id, target, false from int_request_queue
    semi join replacing using (study, kind, arm) where study = $study
"""


def write_spool(con: Connection, job: dict[str, Any]) -> None:
    limit = "" if job["most"] is None else f"order by position limit {job['most']:d}"
    con.execute(f"create temp table sent as from sendable {limit}")
    for row in rows(con, "select study from sent union select study from replacing"):
        folder = Path(job["spool"], row["study"])
        folder.mkdir()
        _spool_study(con, job, row["study"], folder)


def read_kept_prompts(con: Connection, job: dict[str, Any], study: str) -> None:
    """Makes the view `kept`, of the prompts in the study's journal."""
    if files := [glob.escape(path) for name, path in job["prompts"] if name == study]:
        con.execute("set variable kept = ?::json::varchar[]", [orjson.dumps(files).decode()])
        source = "from read_parquet(getvariable('kept'), hive_partitioning = false)"
    else:
        source = "select prompt_id, system_message, user_message from int_request_messages limit 0"
    con.execute(f"create or replace temp view kept as {source}")


def _spool_study(con: Connection, job: dict[str, Any], study: str, folder: Path) -> None:
    con.execute("create or replace temp table queue as from sent where study = ?", [study])
    con.execute(
        """
        create or replace temp table prompts as
        select prompt_id, system_message, user_message, options, prefix_characters, scale
        from int_request_messages
        semi join (select distinct on (prompt_id) study, request_id from queue)
            using (study, request_id)
        """
    )
    read_kept_prompts(con, job, study)
    new_prompts = (
        "select prompt_id, system_message, user_message "
        "from prompts anti join kept using (prompt_id)"
    )
    name = secrets.token_hex(8)
    _copy(con, REQUESTS, folder / "requests.jsonl", "json")
    _copy(con, new_prompts, folder / f"{name}.parquet", "parquet, compression zstd")
    _copy(con, AGREEMENT, folder / f"{name}.requests", "json", study=study)


def _copy(con: Connection, query: str, path: Path, layout: str, **values: str) -> None:
    """No rows, no file."""
    copied = con.execute(f"copy ({query}) to $path (format {layout})", values | {"path": str(path)})
    if copied.fetchone() == (0,):
        path.unlink()
