select
    study,
    respondent_id,
    variable,
    item,
    code,
    label
from {{ source('raw', 'profile_answers') }}
