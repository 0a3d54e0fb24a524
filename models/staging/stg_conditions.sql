select
    study,
    treatment,
    treatment_label,
    has_column as is_run,
    adjust,
    code as condition,
    label,
    text,
    is_control,
    position
from {{ source('raw', 'conditions') }}
