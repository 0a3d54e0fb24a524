with

outcomes as (select * from {{ ref('dim_outcomes') }}),

estimates as (
    select * from {{ ref('int_estimates') }}
    union all by name
    select
        study,
        findings.arm,
        outcome,
        'effect' as quantity,
        findings.term,
        'simulated' as method,
        findings.estimate * (outcomes.high - outcomes.low) as estimate,
        findings.n
    from {{ ref('int_effect_findings') }} as findings
    inner join outcomes using (study, outcome)
    where outcomes.is_pilot and findings.metric = 'effect' and findings.estimate is not null
)

select
    estimates.study,
    estimates.arm,
    estimates.outcome,
    estimates.claim,
    estimates.quantity,
    estimates.term,
    estimates.subgroup,
    estimates.method,
    estimates.estimate,
    estimates.ci_low,
    estimates.ci_high,
    estimates.n,
    outcomes.is_unvalidated,
    misses.typical_miss * {{ unit('estimates', 'outcomes') }} as typical_miss,
    misses.largest_miss * {{ unit('estimates', 'outcomes') }} as largest_miss,
    misses.compared_questions,
    if(outcomes.is_unvalidated, 'unvalidated: no human was asked this', estimates.note) as note
from estimates
inner join outcomes on estimates.study = outcomes.study and estimates.outcome = outcomes.outcome
left join {{ ref('int_misses') }} as misses
    on estimates.study = misses.study
        and misses.arm = if(outcomes.is_unvalidated, estimates.arm, null)
        and estimates.quantity = misses.quantity
        and estimates.subgroup is not distinct from misses.subgroup
