select
    study,
    arm,
    unnest(members) as member_arm
from {{ ref('int_pooled_arms') }}
where kind = 'ensemble'
