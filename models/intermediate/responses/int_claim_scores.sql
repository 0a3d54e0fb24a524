select
    study,
    responses.arm,
    responses.respondent_id,
    outcome,
    responses.claim,
    avg((responses.answer - outcomes.low) / (outcomes.high - outcomes.low)) as score,
    count(*) as answers
from {{ ref('fct_responses') }} as responses
inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
where responses.status = 'answered'
group by study, responses.arm, responses.respondent_id, outcome, responses.claim
