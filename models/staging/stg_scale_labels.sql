select
    study,
    owner_kind,
    owner,
    code,
    label
from {{ source('raw', 'scale_labels') }}
