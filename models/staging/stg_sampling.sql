select
    study,
    respondent_id,
    weight,
    stratum,
    cluster
from {{ source('raw', 'sampling') }}
