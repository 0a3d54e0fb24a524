with

rulings as (
    select
        *,
        null::int as decimals,
        null::int as second_decimals
    from {{ ref('int_stated_verdicts') }}
),

{{ worded_verdicts('rulings') }}

select * exclude (evidence) from worded  -- noqa: AM04
