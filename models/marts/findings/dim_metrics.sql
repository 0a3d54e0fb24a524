select * from {{ ref('metrics') }}  -- noqa: AM04
