with

pilots as (
    select * from {{ ref('dim_outcomes') }}
    where is_pilot
),

responses as (select * from {{ ref('fct_responses') }}),

-- An import has no plan: a question that the human answered and it lacks is unusable too.
absent as (
    select
        humans.study,
        imports.arm,
        humans.respondent_id,
        'absent' as status
    from {{ ref('stg_human_answers') }} as humans
    inner join {{ ref('stg_imports') }} as imports using (study)
    anti join pilots using (study, outcome)
    anti join responses
        on humans.study = responses.study
            and imports.arm = responses.arm
            and humans.respondent_id = responses.respondent_id
            and humans.outcome = responses.outcome
            and humans.claim is not distinct from responses.claim
),

questions as (
    select
        study,
        arm,
        respondent_id,
        status
    from responses
    where arm != 'human' and status != 'pending'
    union all
    select * from absent
)

select
    study,
    arm,
    respondent_id,
    count(*) as asked,
    count(*) filter (where status != 'answered') as unusable,
    count(*) filter (where status = 'refused') as refused
from questions
group by study, arm, respondent_id
