with

nonresponse as (select * from {{ ref('fct_nonresponse') }}),

members as (select * from {{ ref('dim_ensemble_members') }}),

with_ensembles as (
    select
        study,
        arm,
        subgroup,
        respondents,
        1 - unusable_share as coverage
    from nonresponse
    union all
    select
        members.study,
        members.arm,
        nonresponse.subgroup,
        max(nonresponse.respondents) as respondents,
        1 - sum(nonresponse.unusable) / sum(nonresponse.asked) as coverage
    from members
    inner join nonresponse
        on members.study = nonresponse.study and members.member_arm = nonresponse.arm
    group by members.study, members.arm, nonresponse.subgroup
)

select
    study,
    arm,
    subgroup,
    subgroups.label,
    with_ensembles.coverage
from with_ensembles
inner join {{ ref('dim_arms') }} as arms using (study, arm)
inner join {{ ref('dim_subgroups') }} as subgroups using (study, subgroup)
inner join {{ ref('stg_margins') }} as margins using (study)
-- 1/√n is twice the largest standard error that a share of n respondents can have.
where margins.name = 'coverage'
    and with_ensembles.respondents >= {{ smallest_group() }}
    and with_ensembles.coverage
    < least(margins.margin, arms.coverage) - 1 / sqrt(with_ensembles.respondents)
qualify
    row_number() over (partition by study, arm order by with_ensembles.coverage, subgroup) = 1
