with

replies as (
    select
        study,
        request_id,
        replies.sequence,
        calls.arm,
        calls.outcome,
        replies.content,
        {{ call_fault('replies') }} as fault,
        coalesce(
            nullif(trim(replies.reasoning), ''),
            {{ inline_reasoning('replies.content', "models.reasoning != 'none'") }}
        ) as reasoning
    from {{ ref('stg_replies') }} as replies
    inner join {{ ref('int_survey_calls') }} as calls using (study, request_id)
    inner join {{ ref('stg_models') }} as models using (study, model)
    where models.role = 'respondent'
),

parsed as (
    {{ read_answers('replies') }}
)

select
    study,
    request_id,
    sequence,
    arm,
    coalesce(fault, if(answer is null, 'invalid', 'answered')) as status,
    if(fault is null, answer, null) as answer,
    reasoning
from parsed
