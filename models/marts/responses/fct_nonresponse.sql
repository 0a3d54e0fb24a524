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
),

respondents as (
    select
        study,
        arm,
        respondent_id,
        count(*) as asked,
        count(*) filter (where status != 'answered') as unusable,
        count(*) filter (where status = 'refused') as refused
    from questions
    group by study, arm, respondent_id
)

select
    study,
    respondents.arm,
    memberships.variable,
    memberships.level,
    memberships.subgroup,
    count(*) as respondents,
    sum(respondents.asked)::bigint as asked,
    sum(respondents.unusable)::bigint as unusable,
    sum(respondents.refused)::bigint as refused,
    sum(respondents.unusable) / sum(respondents.asked) as unusable_share
from respondents
inner join {{ ref('fct_respondent_groups') }} as memberships using (study, respondent_id)
group by study, respondents.arm, memberships.variable, memberships.level, memberships.subgroup
