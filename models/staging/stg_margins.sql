select
    study,
    name,
    margin
from {{ source('raw', 'margins') }}
