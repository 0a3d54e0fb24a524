select
    study,
    title,
    note,
    synthetic as is_synthetic,
    seed,
    resamples,
    ties_label
from {{ source('raw', 'studies') }}
