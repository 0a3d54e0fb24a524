select
    study,
    title,
    note,
    synthetic as is_synthetic,
    seed,
    resamples,
    ties_label,
    line_ending
from {{ source('raw', 'studies') }}
