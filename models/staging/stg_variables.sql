select
    study,
    variable,
    block,
    label,
    position,
    kind,
    nominal as is_nominal,
    attribute,
    [try_cast(level as double) for level in share_levels] as share_codes,
    [lower(level) for level in share_levels] as share_labels,
    aliases
from {{ source('raw', 'variables') }}
