select
    study,
    arm,
    unnest(members) as member_arm
from {{ ref('int_arms') }}
where kind = 'ensemble'
