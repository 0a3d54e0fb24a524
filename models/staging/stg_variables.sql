select
    study,
    variable,
    block,
    label,
    position,
    kind,
    nominal as is_nominal,
    attribute,
    list_transform(share_levels, lambda level: try_cast(level as double)) as share_codes,
    list_transform(share_levels, lambda level: lower(level)) as share_labels,
    aliases
from {{ source('raw', 'variables') }}
