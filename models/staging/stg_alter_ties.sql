select
    study,
    respondent_id,
    alter_a,
    alter_b,
    is_tied
from {{ source('raw', 'alter_ties') }}
