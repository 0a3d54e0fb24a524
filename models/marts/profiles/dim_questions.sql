select
    study,
    outcome,
    claim,
    claim_text,
    position
from {{ ref('stg_questions') }}
