with

-- The masses of each claim sum to 1, so each claim weighs the same.
own as (
    select
        study,
        arm,
        respondent_id,
        outcome,
        weighted_avg(value, mass) as score
    from {{ ref('int_masses') }}
    group by study, arm, respondent_id, outcome
)

-- Each member weighs the same, however many answers it gave.
select
    study,
    arm,
    respondent_id,
    outcome,
    {{ steady_mean('score') }} as score
from ({{ pooled('own') }})
group by study, arm, respondent_id, outcome
