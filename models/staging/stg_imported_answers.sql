select
    study,
    arm,
    respondent_id,
    outcome,
    claim,
    replicate,
    reply as content,
    reasoning
from {{ source('raw', 'imported_answers') }}
