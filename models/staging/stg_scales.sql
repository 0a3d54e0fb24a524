select
    study,
    owner_kind,
    owner,
    label,
    position,
    low,
    high,
    has_range,
    nominal as is_nominal,
    decimals as allows_decimals
from {{ source('raw', 'scales') }}
