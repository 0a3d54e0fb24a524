{{ config(materialized='view') }}

with

-- A drawn answer puts all of its probability on one code.
probabilities as (
    select
        * exclude (answer, status),
        answer as code,
        1::double as probability
    from {{ ref('fct_responses') }}
    where status = 'answered'
)

select
    study,
    probabilities.arm,
    probabilities.respondent_id,
    outcome,
    probabilities.claim,
    probabilities.replicate,
    probabilities.code,
    probabilities.probability,
    (probabilities.code - outcomes.low) / (outcomes.high - outcomes.low) as value,
    probabilities.request_id
from probabilities
inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
