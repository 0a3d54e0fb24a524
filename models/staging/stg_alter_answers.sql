select
    study,
    respondent_id,
    alter_number,
    attribute,
    code,
    label
from {{ source('raw', 'alter_answers') }}
