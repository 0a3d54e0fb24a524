with

variables as (
    select
        *,
        min(position) over (partition by study, block) as block_start
    from {{ ref('stg_variables') }}
)

select
    study,
    variable,
    block,
    {{ label_from_key('block') }} as block_label,
    (dense_rank() over (partition by study order by block_start))::int as block_position,
    label,
    position,
    kind,
    is_nominal,
    aliases
from variables
