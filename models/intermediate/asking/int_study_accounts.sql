{{ config(materialized='view') }}

select
    study,
    count(*) as calls,
    coalesce(sum(cost_usd), 0) as cost_usd,
    count(*) filter (where cost_usd is null and error is null) as unpriced,
    count(*) filter (where is_stale and error is null) as stale,
    coalesce(sum(cost_usd) filter (where is_stale), 0) as stale_cost_usd
from {{ ref('fct_calls') }}
group by study
