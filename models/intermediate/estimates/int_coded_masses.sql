{{ config(materialized='view') }}

with

masses as (
    select * from {{ ref('int_masses') }}
    where value is not null
    union all by name
    select * from {{ ref('int_choices') }}
),

arms as (
    select * from {{ ref('dim_arms') }}
    where kind != 'experiment'
)

select
    study,
    masses.arm,
    masses.respondent_id,
    outcome,
    masses.claim,
    masses.condition,
    coalesce(masses.code, round(outcomes.low + masses.value * (outcomes.high - outcomes.low), 9))
        as code,
    masses.mass
from masses
semi join arms using (study, arm)
inner join {{ ref('int_estimated_outcomes') }} as outcomes using (study, outcome)
-- An import may answer for someone whose condition the survey does not give.
where outcomes.treatment is null or masses.condition is not null
