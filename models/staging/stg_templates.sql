select
    study,
    template,
    text
from {{ source('raw', 'templates') }}
