with

undrawn as (
    select answers.* from {{ ref('int_answer_values') }} as answers
    semi join {{ ref('stg_imported_probabilities') }} using (study, arm)
),

answers as (
    select
        study,
        arm,
        respondent_id,
        outcome,
        claim,
        sum(value * value * probability) - pow(sum(value * probability), 2) as variance
    from undrawn
    group by study, arm, respondent_id, outcome, claim, replicate
)

select
    study,
    arm,
    respondent_id,
    outcome,
    claim,
    {{ steady('sum(variance) / pow(count(*), 2)') }} as draw_variance
from answers
group by study, arm, respondent_id, outcome, claim
having draw_variance > 0
