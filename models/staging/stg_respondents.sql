select
    study,
    respondent_id
from {{ source('raw', 'respondents') }}
