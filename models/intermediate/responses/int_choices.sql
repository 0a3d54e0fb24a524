with

weights as (
    select
        study,
        arm,
        respondent_id,
        outcome,
        claim,
        condition,
        code,
        sum(probability) as weight
    from ({{ pooled(ref('fct_answer_probabilities')) }})
    semi join (from {{ ref('dim_outcomes') }} where kind = 'nominal' and not is_pilot)
        using (study, outcome)
    group by study, arm, respondent_id, outcome, claim, condition, code
)

select
    * exclude (weight),  -- noqa: AM04
    weight / sum(weight) over (partition by study, arm, respondent_id, outcome, claim) as mass
from weights
