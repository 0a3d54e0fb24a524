-- Wherever such an arm's figure for a group differs from the other arm's, an absentee is in it.
with

samples as (
    select * from {{ ref('int_human_samples') }}
    where claim is null and arm != 'human'
),

scores as (
    select
        study,
        arm,
        outcome,
        comparisons.respondent_id,
        comparisons.simulated_score,
        samples.people,
        samples.absentees
    from {{ ref('fct_comparisons') }} as comparisons
    inner join samples using (study, arm, outcome)
),

shared as (
    select
        study,
        own.arm,
        outcome,
        other.people - count(*) as others
    from scores as own
    inner join scores as other using (study, outcome, respondent_id, simulated_score)
    where own.absentees > 0 and (own.people, own.arm) < (other.people, other.arm)
    group by study, own.arm, outcome, other.arm, other.people
)

select distinct
    study,
    arm,
    outcome
from shared
where {{ is_few('others') }}
