"""The child process behind `read_backlog`: a job comes on stdin, and a summary goes to stdout.

dbt has decided what is due. This takes out what one run cannot send, and counts the rest.
"""

import glob
import sys
from contextlib import suppress
from typing import Any

import duckdb
import orjson

from respondiff.asking.planning.spool import read_kept_prompts, write_spool
from respondiff.warehouse.rows import Connection, Row, rows

MOST_COMPARED_PROMPTS = 200
# The journal's lists of requests: those in a batch, and those of an agreed replacement.
LISTED = "request_id: 'varchar', target: 'varchar', is_stale: 'boolean'"
READ_LIST = f"read_ndjson(?, columns = {{{LISTED}}}, hive_partitioning = false)"


def run(job: dict[str, Any]) -> Row:
    with duckdb.connect(job["database"], read_only=True) as con:
        con.execute("set enable_progress_bar = false; set autoinstall_known_extensions = false")
        con.execute("set search_path = 'main,intermediate'")
        _choose(con, job)
        if job["spool"]:
            write_spool(con, job)
        [due] = rows(con, "select bit_xor(hash(study, request_id)) as digest from sendable")
        return {
            "lines": _lines(con),
            "replacements": _replacements(con, job),
            "accounts": rows(con, "from int_study_accounts order by study"),
            "copies": _copies(con),
            "samples": _samples(con, job["samples"]) if job["samples"] else [],
            "fingerprint": due["digest"] or 0,
        }


def _choose(con: Connection, job: dict[str, Any]) -> None:
    """Makes the tables `sendable` and `replacing`."""
    for table in ("skipped_targets", "skipped_requests"):
        pairs = "select pair[1], pair[2] from unnest(?::json::varchar[][]) as pairs(pair)"
        con.execute(f"create temp table {table} as {pairs}", [_json(job[table])])
    for table in ("batched", "agreed"):
        columns = "study text, path text, request_id text, target text, is_stale boolean"
        con.execute(f"create temp table {table} ({columns})")
        for study, path in job[table]:
            values = [study, path, glob.escape(path)]
            con.execute(f"insert into {table} select ?, ?, * from {READ_LIST}", values)
    con.execute(
        """
        create temp table sendable as from int_request_queue
        where (is_due or hold in ?::json::varchar[])
            and (study, request_id) not in (select study, request_id from batched)
            and (study, request_id) not in (from skipped_requests)
            and (study, target) not in (from skipped_targets)
        """,
        [_json(job["lifted_holds"])],
    )
    # An agreement lapses when the calls that it allowed leave the plan, as after an undo.
    con.execute(
        """
        create temp table replacing as from int_replaced_replies anti join (
            from agreed left join fct_requests as planned using (study, request_id)
            qualify bool_and(is_stale or planned.kind is not null) over (partition by path, target)
        ) using (study, request_id, target)
        """
    )


def _lines(con: Connection) -> list[Row]:
    query = """
        select progress.*, coalesce(in_batches, 0) as in_batches, coalesce(due, 0) as due,
            coalesce(due_characters, 0)::bigint as due_characters
        from int_arm_progress as progress
        left join (
            select study, kind, arm, count(*) as due, sum(prompt_characters) as due_characters
            from sendable group by all
        ) using (study, kind, arm)
        left join (
            select study, kind, arm, count(*) as in_batches
            from fct_requests semi join batched using (study, request_id) group by all
        ) using (study, kind, arm)
        order by study, kind != 'survey', target, kind, arm
    """
    return rows(con, query)


def _replacements(con: Connection, job: dict[str, Any]) -> list[Row]:
    query = """
        select study, target, count(distinct request_id) as replies, list(distinct arm) as arms,
            mode(cause) as cause
        from replacing group by all order by all
    """
    return [_with_prompts(con, row, job) for row in rows(con, query)]


def _with_prompts(con: Connection, replacement: Row, job: dict[str, Any]) -> Row:
    """Adds one stale reply's model and prompt, and the prompts now due for its respondent."""
    keys = [replacement[name] for name in ("study", "target", "cause")]
    [stale] = rows(con, "from replacing where (study, target, cause) = (?, ?, ?) limit 1", keys)
    read_kept_prompts(con, job, replacement["study"])
    text = "select concat_ws(e'\\n', system_message, user_message) as text"
    old = rows(con, f"{text} from kept where prompt_id = ? limit 1", [stale["prompt_id"]])
    new = rows(
        con,
        f"{text} from int_request_messages where study = ? and arm = ? "
        f"and respondent_id is not distinct from ? limit {MOST_COMPARED_PROMPTS}",
        [stale["study"], stale["arm"], stale["respondent_id"]],
    )
    return replacement | {
        "old_identity": stale["identity"],
        "old_prompt": old[0]["text"] if old else None,
        "new_prompts": [each["text"] for each in new],
    }


def _copies(con: Connection) -> list[Row]:
    query = """
        select study, 'format' as kind, format as name, same_as from dim_formats
        union select study, 'model', model, same_as from int_arms
    """
    return rows(con, f"from ({query}) where same_as is not null order by all")


def _samples(con: Connection, count: int) -> list[Row]:
    query = f"""
        select study, kind, arm, respondent_id, system_message, user_message
        from int_request_messages semi join (
            select study, min(request_id) as request_id from sendable group by study, kind, arm
            qualify row_number() over (partition by study, kind order by arm) <= {count:d}
        ) using (study, request_id)
        order by study, kind != 'survey', kind, arm
    """
    return rows(con, query)


def _json(value: Any) -> str:
    """Binding a Python list would make DuckDB import pandas."""
    return orjson.dumps(value).decode()


if __name__ == "__main__":
    try:
        with suppress(KeyboardInterrupt):
            sys.stdout.buffer.write(orjson.dumps(run(orjson.loads(sys.stdin.buffer.read()))))
    except (duckdb.Error, OSError) as error:
        sys.exit(str(error))
