select
    study,
    variable,
    item,
    wording,
    position,
    reverse as is_reversed
from {{ source('raw', 'items') }}
