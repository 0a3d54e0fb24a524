select
    study,
    responses.arm,
    responses.answer,
    responses.status
from {{ ref('fct_responses') }} as responses
inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
where (responses.status = 'answered') != (responses.answer is not null)
    or responses.answer not between outcomes.low and outcomes.high
    or responses.status not in ('answered', 'pending', 'invalid', 'truncated', 'refused', 'failed')
