select
    study,
    respondent_id,
    treatment,
    condition
from {{ source('raw', 'assignments') }}
