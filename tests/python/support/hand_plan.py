"""A hand-made plan in the place of dbt's, so that a test of sending takes a fraction of a second.

Each model is asked each line of the study's prompts.txt. `python -m support.hand_plan ARGS` runs
the command line on such a plan.
"""

import os
import subprocess
import sys

import duckdb
import orjson

from respondiff.asking.identity import model_identity, token_limit
from respondiff.cli import main
from respondiff.journal.files import journal_files
from respondiff.journal.loading import load_journals
from respondiff.warehouse import pipeline
from respondiff.workspace import open_workspace
from support.studies import ROOT, small_config, write_study

TABLES = """
create table planned as
select *, md5(identity || user_message) as request_id, md5(user_message) as prompt_id
from read_json('{path}', columns = {{
    study: 'text', kind: 'text', arm: 'text', model: 'text', identity: 'text', user_message: 'text',
    respondent_id: 'text', token_limit: 'int', max_attempts: 'int'
}});

create table fct_calls as
select
    *,
    request_id not in (select request_id from planned) as is_stale,
    case
        when error is not null then 'failed'
        when finish_reason = 'length' then 'truncated'
        when content like '{{%' then 'answered'
        else 'invalid'
    end as status
from raw.replies;

create table fct_requests as
select
    planned.*, 1 as replicate, length(user_message) as prompt_characters,
    coalesce(last, 'pending') as status, coalesce(calls, 0) as attempts,
    coalesce(not is_final and unreadable < max_attempts, true) as is_due
from planned
left join (
    select
        study, request_id, count(*) as calls, arg_max(status, sequence) as last,
        count(*) filter (status = 'invalid') as unreadable,
        bool_or(is_permanent or status in ('answered', 'truncated')) as is_final
    from fct_calls group by all
) using (study, request_id);

create view fct_pending_requests as
select *, 'Be brief.' as system_message, ['1', '2', '3'] as options, 4 as prefix_characters
from fct_requests where is_due;

create table dim_formats (study text, format text, same_as text);
create schema intermediate;
create table intermediate.int_arms (study text, model text, same_as text);

create table fct_arm_usage as
select
    study, kind, arm, model, list(distinct served_model) filter (served_model <> '') served_models,
    len(served_models) > 1 as has_model_changed
from planned left join (select study, request_id, served_model from fct_calls)
    using (study, request_id)
group by study, kind, arm, model;
"""


def plan(workspace):
    workspace.scratch_dir.mkdir(exist_ok=True)
    rows, database = workspace.scratch_dir / "rows.jsonl", workspace.scratch_dir / "plan.duckdb"
    rows.write_bytes(b"\n".join(orjson.dumps(r) for s in workspace.studies for r in _rows(s)))
    database.unlink(missing_ok=True)
    with duckdb.connect(database) as con:
        load_journals(con, workspace.studies)
        con.execute(TABLES.format(path=rows))
    return database


def _rows(study):
    prompts = (study.folder / "prompts.txt").read_text(encoding="utf-8").split("\n")
    for number, prompt in enumerate(prompts):
        row = {"study": study.name, "user_message": prompt, "respondent_id": str(number)}
        for key, model in study.config.models.items():
            yield row | {
                "kind": "survey",
                "arm": f"{key}/original",
                "model": key,
                "identity": model_identity(model),
                "token_limit": token_limit(model),
                "max_attempts": model.attempts,
            }
        if study.config.corpus:
            yield row | {"kind": "trace", "identity": "trace", "max_attempts": 1}


def write(folder, models, prompts=4, **changes):
    write_study(folder, small_config(models=models, **changes))
    prompts = [f"Question {n}" for n in range(prompts)] if isinstance(prompts, int) else prompts
    (folder / "prompts.txt").write_text("\n".join(prompts), encoding="utf-8")
    return folder


def records(folder):
    files = journal_files(open_workspace(folder).studies[0])
    lines = [line for path in files for line in path.read_bytes().split(b"\n")[:-1]]
    return [orjson.loads(line) for line in lines]


def start(*arguments, **options):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(
        [sys.executable, "-m", "support.hand_plan", *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": str(ROOT / "tests/python")},
        text=True,
        **streams | options,
    )


if __name__ == "__main__":
    pipeline.plan, pipeline.publish_replies = plan, plan
    main()
