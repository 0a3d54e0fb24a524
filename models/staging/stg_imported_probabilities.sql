select
    study,
    arm,
    respondent_id,
    outcome,
    claim,
    replicate,
    code,
    probability
from {{ source('raw', 'imported_probabilities') }}
