{{ config(materialized='view') }}

with

requests as not materialized (select * from {{ ref('fct_requests') }}),

observed as (
    select
        study,
        requests.kind,
        requests.model,
        count(*) as observed_calls,
        sum(calls.input_tokens) / sum(requests.prompt_characters) as tokens_per_character,
        avg(calls.output_tokens) as mean_output_tokens
    from {{ ref('fct_calls') }} as calls
    inner join requests using (study, request_id)
    where calls.error is null
        and calls.input_tokens > 0
        and calls.output_tokens is not null
        and requests.prompt_characters > 0
        -- A reply that was cut off says nothing of what a higher limit will cost.
        and not (calls.status = 'truncated' and calls.token_limit < requests.token_limit)
    group by study, requests.kind, requests.model
),

counts as (
    select
        study,
        kind,
        arm,
        model,
        any_value(token_limit) as token_limit,
        count(*) as planned,
        count(*) filter (where status not in ('pending', 'failed')) as replied,
        count(*) filter (where status = 'answered') as answered,
        count(*) filter (where is_due) as open,
        count(*) filter (where status = 'truncated' and not is_due) as truncated,
        count(*) filter (where status = 'invalid' and not is_due and hold is null) as unreadable,
        count(*) filter (where status = 'refused') as refused,
        count(*) filter (where hold = 'outdated') as outdated,
        count(*) filter (where hold = 'rejected') as rejected
    from requests
    group by study, kind, arm, model
)

select
    counts.* exclude (model),
    {{ target_of('counts.kind', 'counts.model') }} as target,
    coalesce(observed.observed_calls, 0) as observed_calls,
    observed.tokens_per_character,
    observed.mean_output_tokens,
    coalesce(models.is_thinking, false) as is_thinking,
    coalesce(models.dearest_call_usd, 0) as dearest_call_usd,
    coalesce(models.most_output_tokens, 0) as most_output_tokens,
    arm_usage.served_models
from counts
left join observed using (study, kind, model)
inner join {{ ref('fct_arm_usage') }} as arm_usage using (study, kind, arm)
left join {{ ref('int_models') }} as models
    on counts.study = models.study
        and counts.model = models.model
        and (counts.kind = 'survey') = (models.role = 'respondent')
