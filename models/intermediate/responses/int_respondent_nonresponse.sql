with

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
    semi join (from {{ ref('dim_outcomes') }} where not is_pilot) using (study, outcome)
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
