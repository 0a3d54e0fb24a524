{{ config(materialized='view') }}

with

imported as (
    select
        *,
        sum(probability) over (partition by study, arm, respondent_id, outcome, claim, replicate)
            as total
    from {{ ref('stg_imported_probabilities') }}
),

-- A drawn answer puts all of its probability on one code.
probabilities as (
    select
        responses.* exclude (answer, status),  -- noqa: RF02
        coalesce(imported.code, responses.answer) as code,
        coalesce(imported.probability / imported.total, 1) as probability
    from {{ ref('fct_responses') }} as responses
    left join imported
        on {{ same_question('responses', 'imported') }}
            and responses.arm = imported.arm
            and responses.respondent_id = imported.respondent_id
            and responses.replicate = imported.replicate
    where responses.status = 'answered'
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
    if(
        outcomes.kind = 'nominal',
        null,
        (probabilities.code - outcomes.low) / (outcomes.high - outcomes.low)
    ) as value,
    probabilities.request_id,
    probabilities.condition
from probabilities
inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
