select
    study,
    outcome,
    question,
    claim,
    claim_text,
    position
from {{ source('raw', 'questions') }}
