with

scales as (
    select
        *,
        owner as outcome
    from {{ ref('int_scales') }}
    where owner_kind = 'outcome'
),

replies as (
    select
        study,
        request_id,
        replies.sequence,
        calls.arm,
        {{ clean_journal_answer('replies', 'scales') }} as clean_answer,
        if(
            clean_answer is null,
            {{ reading_id('study', 'outcome', 'replies.content', 'replies') }},
            null
        ) as reading_id,
        coalesce(
            nullif(trim(replies.reasoning), ''),
            {{ inline_reasoning('replies.content', "models.reasoning != 'none'") }}
        ) as reasoning
    from {{ ref('stg_replies') }} as replies
    inner join {{ ref('int_survey_calls') }} as calls using (study, request_id)
    inner join {{ ref('stg_models') }} as models using (study, model)
    inner join scales using (study, outcome)
    where models.role = 'respondent'
)

select
    replies.study,
    replies.request_id,
    replies.sequence,
    replies.arm,
    if(replies.clean_answer is null, readings.status, 'answered') as status,
    coalesce(replies.clean_answer, readings.answer) as answer,
    replies.reasoning
from replies
left join {{ ref('int_readings') }} as readings using (reading_id)
