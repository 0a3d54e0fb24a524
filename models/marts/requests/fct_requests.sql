with

planned as (
    select
        calls.*,
        'survey' as kind,
        models.max_attempts,
        models.token_limit
    from {{ ref('int_survey_calls') }} as calls
    inner join {{ ref('int_models') }} as models using (study, model)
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
        arg_max(is_permanent, attempt) as was_rejected,
        arg_max(is_outdated, attempt) as is_outdated
    from {{ ref('fct_calls') }}
    group by study, request_id
),

requests as (
    select
        planned.*,
        histories.* exclude (study, request_id),
        case
            when histories.attempts is null then true
            when histories.is_answered or histories.last_status = 'refused' then false
            when histories.is_outdated then false
            when histories.was_rejected
                then coalesce(planned.token_limit != histories.last_limit, false)
            when histories.last_status = 'truncated'
                then coalesce(planned.token_limit > histories.last_limit, false)
            else histories.unreadable < planned.max_attempts
        end as is_due
    from planned
    left join histories using (study, request_id)
)

select
    study,
    request_id,
    kind,
    arm,
    model,
    respondent_id,
    replicate,
    prompt_id,
    prompt_characters,
    if(is_answered, 'answered', coalesce(last_status, 'pending')) as status,
    coalesce(attempts, 0)::int as attempts,
    is_due,
    token_limit,
    case
        when is_due or (is_answered and kind != 'trace') then null
        when is_outdated then 'outdated'
        when was_rejected then 'rejected'
    end as hold
from requests
