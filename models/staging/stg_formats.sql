select
    study,
    format,
    position,
    detail,
    block_order,
    experiment,
    experiment_block,
    base_format
from {{ source('raw', 'formats') }}
