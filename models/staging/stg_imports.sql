select
    study,
    key as arm,
    label,
    position,
    asked,
    ensemble,
    saw_more,
    synthetic as is_synthetic
from {{ source('raw', 'imports') }}
