"""The child process behind `read_backlog`: a job comes on stdin, and a summary goes to stdout."""

import glob
import secrets
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import duckdb
import orjson

Connection = duckdb.DuckDBPyConnection

REQUESTS = """
create temp table requests as
select
    *,
    case kind
        when 'survey' then 'models.' || model
        when 'trace' then 'corpus.olmotrace'
        else 'annotators.' || model
    end as target,
    is_due and (study, request_id) in (from batched) as is_batched,
    is_due and (study, request_id) not in (from batched)
        and (study, request_id) not in (from skipped_requests)
        and (study, target) not in (from skipped_targets) as is_sendable
from fct_requests
"""

LINES = """
with observed as (
    select
        study, target, kind,
        count(*) as observed_calls,
        sum(input_tokens) / sum(prompt_characters) as tokens_per_character,
        avg(output_tokens) as mean_output_tokens
    from (select study, request_id, input_tokens, output_tokens from fct_calls where error is null)
    inner join requests using (study, request_id)
    where input_tokens > 0 and output_tokens is not null and prompt_characters > 0
    group by all
),
counts as (
    select
        study, target, kind, arm, model,
        count(*) as planned,
        count(*) filter (status = 'answered') as answered,
        count(*) filter (status = 'truncated' and not is_due) as truncated,
        count(*) filter (is_batched) as in_batches,
        count(*) filter (is_sendable) as due,
        coalesce(sum(prompt_characters) filter (is_sendable), 0)::bigint as due_characters
    from requests
    group by all
)
select
    counts.* exclude (model),
    coalesce(observed_calls, 0) as observed_calls,
    tokens_per_character,
    mean_output_tokens,
    coalesce(usage.served_models, []) as served_models,
    coalesce(usage.has_model_changed, false) as has_model_changed
from counts
left join observed using (study, target, kind)
left join fct_arm_usage as usage
    on (counts.study, counts.kind, counts.arm, counts.model)
    is not distinct from (usage.study, usage.kind, usage.arm, usage.model)
order by counts.study, counts.kind <> 'survey', counts.target, counts.kind, counts.arm
"""

STALE = """
select
    study,
    count(*) as replies,
    coalesce(sum(cost_usd), 0) as cost_usd,
    count(*) filter (cost_usd is null) as unpriced
from fct_calls
where is_stale and error is null
group by study
order by study
"""

# Whole respondents in a shuffled order, so that a capped pilot is a fair sample of every arm.
# A respondent's prompts in one format follow each other, so that servers can reuse their prefix.
QUEUE = """
create temp table queue as
select
    study, prompt_id, request_id, target, kind, arm, respondent_id, replicate, attempts,
    row_number() over (
        order by
            status = 'failed', hash(respondent_id), study, kind,
            split_part(arm, '/', -1), prompt_id, replicate, target
    ) as position
from requests
where is_sendable
qualify position <= coalesce($most, position)
"""

PROMPTS = """
create temp table prompts as
select distinct on (study, prompt_id)
    study, prompt_id, system_message, user_message, options, prefix_characters
from fct_pending_requests
semi join (select distinct on (study, prompt_id) study, request_id from queue)
    using (study, request_id)
"""

SPOOL = """
copy (
    select prompt_id, system_message, user_message, options, prefix_characters, requests
    from prompts
    inner join (
        select
            study, prompt_id, min(position) as position,
            list(struct_pack(
                target, request_id, kind, arm, respondent_id, replicate, attempts
            )) as requests
        from queue
        where study = $study
        group by all
    ) using (study, prompt_id)
    order by position
) to $path (format json)
"""

NEW_PROMPTS = """
copy (
    select prompt_id, system_message, user_message
    from prompts
    anti join kept using (prompt_id)
    where study = $study
) to $path (format parquet, compression zstd)
"""

SAMPLES = """
select study, kind, arm, respondent_id, system_message, user_message
from fct_pending_requests
semi join (
    select study, min(request_id) as request_id
    from requests
    where is_sendable
    group by study, kind, arm, target
    qualify row_number() over (partition by study, kind order by arm, target) <= $count
) using (study, request_id)
order by study, kind <> 'survey', kind, arm
"""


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
    con.execute(REQUESTS)
    lines = _rows(con, LINES)
    if job["spool"] and any(line["due"] for line in lines):
        con.execute(QUEUE, {"most": job["most"]})
        con.execute(PROMPTS)
        for study in job["studies"]:
            _spool(con, study, Path(job["spool"]))
    [due] = _rows(con, "select bit_xor(hash(study, request_id)) h from requests where is_sendable")
    return {
        "lines": lines,
        "stale": _rows(con, STALE),
        "samples": _rows(con, SAMPLES.replace("$count", str(job["samples"])))
        if job["samples"]
        else [],
        "fingerprint": due["h"] or 0,
    }


def _spool(con: Connection, study: dict[str, str], folder: Path) -> None:
    name = study["name"]
    con.execute(SPOOL, {"study": name, "path": str(folder / f"{name}.jsonl")})
    con.execute("create or replace temp table kept (prompt_id varchar)")
    if files := _patterns(Path(study["prompts"]).glob("*.parquet")):
        query = "insert into kept select prompt_id from read_parquet(?, hive_partitioning = false)"
        con.execute(query, [files])
    path = folder / f"{name}.prompts" / f"{secrets.token_hex(8)}.parquet"
    path.parent.mkdir()
    if con.execute(NEW_PROMPTS, {"study": name, "path": str(path)}).fetchone() == (0,):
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
