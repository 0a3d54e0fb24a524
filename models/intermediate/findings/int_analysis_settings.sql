select
    study,
    seed,
    resamples,
    {{ smallest_group() }} as smallest_group
from {{ ref('dim_studies') }}
