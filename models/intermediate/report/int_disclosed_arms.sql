with

people as (
    select
        study,
        arm,
        count(distinct respondent_id) as planned_for
    from {{ ref('fct_responses') }}
    group by study, arm
),

-- An import is held to the humans' answers, and an ensemble to its members'.
sizes as (
    select
        arms.study,
        arms.arm,
        max(people.planned_for) as planned_for
    from {{ ref('dim_arms') }} as arms
    left join {{ ref('dim_ensemble_members') }} as members using (study, arm)
    inner join {{ ref('dim_arms') }} as answering
        on arms.study = answering.study and coalesce(members.member_arm, arms.arm) = answering.arm
    inner join people
        on answering.study = people.study
            and people.arm = if(answering.kind = 'import', 'human', answering.arm)
    group by arms.study, arms.arm
),

stepped as (
    select
        arms.*,
        {{ disclosure_step('sizes.planned_for') }} as step,
        {{ disclosure_step('sizes.planned_for', 'arms.planned_answers') }} as count_step
    from {{ ref('dim_arms') }} as arms
    left join sizes using (study, arm)
)

select
    * exclude (step, count_step) replace (  -- noqa: AM04
        {{ disclosed_count('planned_answers', 'count_step') }} as planned_answers,
        {{ disclosed_count('usable_answers', 'count_step') }} as usable_answers,
        {{ disclosed('coverage', 'step') }} as coverage
    )
from stepped
