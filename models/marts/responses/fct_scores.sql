with

masses as not materialized (select * from {{ ref('int_masses') }}),

claim_means as (
    select
        study,
        masses.arm,
        masses.outcome,
        masses.claim,
        masses.condition,
        weighted_avg(masses.value, masses.mass * respondents.weight) as value
    from masses
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    group by study, masses.arm, masses.outcome, masses.claim, masses.condition
),

-- The masses of each claim sum to 1, so each claim weighs the same.
own as (
    select
        masses.study,
        masses.arm,
        masses.respondent_id,
        masses.outcome,
        masses.condition,
        weighted_avg(masses.value, masses.mass) as score,
        weighted_avg(masses.value - claim_means.value, masses.mass) as centred_score
    from masses
    inner join claim_means
        on {{ same_item('masses', 'claim_means') }} and masses.arm = claim_means.arm
    group by masses.study, masses.arm, masses.respondent_id, masses.outcome, masses.condition
)

-- Each member weighs the same, however many answers it gave.
select
    study,
    arm,
    respondent_id,
    outcome,
    {{ steady_mean('score') }} as score,
    {{ steady_mean('centred_score') }} as centred_score,
    condition
from ({{ pooled('own') }})
group by study, arm, respondent_id, outcome, condition
