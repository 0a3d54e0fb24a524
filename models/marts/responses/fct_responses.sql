with

-- The first readable reply stands, so that asking again can never change an answer.
first_answers as (
    select
        study,
        request_id,
        arg_min(answer, sequence) as answer
    from {{ ref('int_survey_replies') }}
    where status = 'answered'
    group by study, request_id
),

responses as (
    select
        *,
        'human' as arm,
        1 as replicate,
        'answered' as status
    from {{ ref('stg_human_answers') }}
    union all by name
    select * exclude (reasoning) from {{ ref('int_imported_replies') }}
    union all by name
    select
        study,
        planned.arm,
        planned.respondent_id,
        planned.outcome,
        planned.claim,
        planned.replicate,
        first_answers.answer,
        requests.status,
        request_id
    from {{ ref('int_survey_requests') }} as planned
    inner join {{ ref('fct_requests') }} as requests using (study, request_id)
    left join first_answers using (study, request_id)
)

select
    study,
    arm,
    respondent_id,
    outcome,
    claim,
    replicate,
    answer,
    status,
    request_id
from responses
