select
    study,
    respondent_id,
    alter_number
from {{ source('raw', 'alters') }}
