with

-- Each usable answer weighs one, whichever member or replicate gave it.
weights as (
    select
        study,
        arm,
        respondent_id,
        outcome,
        claim,
        condition,
        value,
        sum(probability) as weight
    from ({{ pooled(ref('int_answer_values')) }})
    group by study, arm, respondent_id, outcome, claim, condition, value
)

select
    study,
    arm,
    respondent_id,
    outcome,
    claim,
    condition,
    value,
    weight / sum(weight) over question as mass,
    round(sum(weight) over question)::int as answers
from weights
window question as (partition by study, arm, respondent_id, outcome, claim, condition)
