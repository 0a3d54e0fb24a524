with

rulings as (
    select
        *,
        null::int as decimals,
        null::int as second_decimals,
        null::double as step,
        null::double as least_bound
    from {{ ref('int_stated_verdicts') }}
),

{{ worded_verdicts('rulings') }}

select * exclude (evidence) from worded  -- noqa: AM04
