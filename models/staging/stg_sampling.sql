select
    study,
    respondent_id,
    weight,
    stratum,
    cluster,
    is_sampled
from {{ source('raw', 'sampling') }}
