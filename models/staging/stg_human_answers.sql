select
    study,
    respondent_id,
    outcome,
    claim,
    answer
from {{ source('raw', 'human_answers') }}
