with

-- The first readable reply stands, so that asking again can never change an answer.
first_answers as (
    select
        study,
        request_id,
        item,
        arg_min(answer, sequence) as answer
    from {{ ref('int_survey_replies') }}
    where status = 'answered'
    group by study, request_id, item
),

conditions as (
    select distinct
        study,
        questions.outcome,
        assignments.respondent_id,
        assignments.condition
    from {{ ref('stg_questions') }} as questions
    inner join {{ ref('stg_assignments') }} as assignments using (study, treatment)
),

given as (
    select
        *,
        'human' as arm,
        1 as replicate,
        'answered' as status
    from {{ ref('stg_human_answers') }}
    union all by name
    select * exclude (reasoning) from {{ ref('int_imported_replies') }}
),

responses as (
    select
        given.*,
        conditions.condition
    from given
    left join conditions using (study, outcome, respondent_id)
    union all by name
    select
        planned.study,
        planned.arm,
        planned.respondent_id,
        planned.item['outcome'] as outcome,
        planned.item['claim'] as claim,
        planned.item['condition'] as condition,
        planned.replicate,
        first_answers.answer,
        -- A reply may answer some of its items and miss this one.
        case
            when requests.status = 'answered' and first_answers.answer is null then 'invalid'
            else requests.status
        end as status,
        planned.request_id
    from {{ ref('int_survey_requests') }} as planned
    inner join {{ ref('fct_requests') }} as requests using (study, request_id)
    left join first_answers
        on planned.study = first_answers.study
            and planned.request_id = first_answers.request_id
            and planned.item is not distinct from first_answers.item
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
    request_id,
    condition
from responses
