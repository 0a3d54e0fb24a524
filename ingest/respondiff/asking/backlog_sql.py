"""The queries that turn dbt's plan into a summary and a queue of requests."""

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
        count(*) filter (status in ('invalid', 'refused', 'failed') and not is_due) as unusable,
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

COPIES = """
select study, 'format' as kind, format as name, same_as from dim_formats where same_as is not null
union
select study, 'model', model, same_as from intermediate.int_arms where same_as is not null
order by all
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
