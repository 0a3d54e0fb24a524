with

planned as (
    select
        calls.* exclude (calls.outcome),
        'survey' as kind,
        models.max_attempts,
        models.token_limit
    from {{ ref('int_survey_calls') }} as calls
    inner join {{ ref('stg_models') }} as models using (study, model)
    where models.role = 'respondent'
    union all by name
    select * exclude (item_id) from {{ ref('int_tracing_calls') }}
),

histories as (
    select
        study,
        request_id,
        count(*) as attempts,
        count(*) filter (where status in ('invalid', 'failed') and error is null) as unreadable,
        bool_or(status = 'answered') as is_answered,
        arg_max(status, attempt) as last_status,
        arg_max_null(token_limit, attempt) as last_limit,
        arg_max(coalesce(is_permanent, false), attempt) as was_rejected
    from {{ ref('fct_calls') }}
    group by study, request_id
)

select
    study,
    request_id,
    planned.kind,
    planned.arm,
    planned.model,
    planned.respondent_id,
    planned.replicate,
    planned.prompt_id,
    planned.prompt_characters,
    if(histories.is_answered, 'answered', coalesce(histories.last_status, 'pending')) as status,
    coalesce(histories.attempts, 0)::int as attempts,
    case
        when histories.attempts is null then true
        when histories.is_answered or histories.last_status = 'refused' then false
        when histories.was_rejected
            then coalesce(planned.token_limit != histories.last_limit, false)
        when histories.last_status = 'truncated'
            then coalesce(planned.token_limit > histories.last_limit, false)
        else histories.unreadable < planned.max_attempts
    end as is_due
from planned
left join histories using (study, request_id)
