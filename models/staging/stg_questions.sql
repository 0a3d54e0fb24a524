select
    study,
    outcome,
    question,
    claim,
    claim_text,
    treatment,
    has_column,
    position
from {{ source('raw', 'questions') }}
