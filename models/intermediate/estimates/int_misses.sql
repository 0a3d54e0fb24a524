with

outcomes as (select * from {{ ref('dim_outcomes') }}),

unvalidated as (
    select * from outcomes
    where is_unvalidated
),

estimates as (
    select estimates.* from {{ ref('int_estimates') }} as estimates
    semi join unvalidated using (study)
),

-- A question with several options is missed by as much as its worst option.
questions as (
    select
        own.study,
        own.arm,
        own.quantity,
        own.subgroup,
        max(abs(own.estimate - humans.estimate) / {{ unit('own', 'outcomes') }}) as miss,
        min(humans.n) as people
    from estimates as own
    inner join estimates as humans
        on {{ same_estimate('own', 'humans') }} and humans.method = 'humans'
    inner join outcomes on own.study = outcomes.study and own.outcome = outcomes.outcome
    where own.method = 'simulated'
        and humans.estimate is not null
        and (own.claim is null) = (outcomes.claims = 1)
    group by
        own.study,
        own.arm,
        own.quantity,
        own.subgroup,
        coalesce(outcomes.option_of, own.outcome),
        own.claim
)

select
    study,
    arm,
    quantity,
    subgroup,
    {{ steady_mean('miss') }} as typical_miss,
    max(miss) as largest_miss,
    count(*)::int as compared_questions,
    min(people) as people
from questions
group by study, arm, quantity, subgroup
