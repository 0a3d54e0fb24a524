with

subgroup_coverage as (
    select
        study,
        arm,
        subgroup,
        max(respondents) as respondents,
        1 - sum(unusable) / sum(asked) as coverage
    from ({{ pooled(ref('fct_nonresponse')) }})
    group by study, arm, subgroup
)

select
    study,
    arm,
    subgroup,
    subgroups.label,
    subgroup_coverage.coverage
from subgroup_coverage
inner join {{ ref('dim_arms') }} as arms using (study, arm)
inner join {{ ref('dim_subgroups') }} as subgroups using (study, subgroup)
inner join {{ ref('stg_margins') }} as margins using (study)
-- 1/√n is twice the largest standard error that a share of n respondents can have.
where margins.name = 'coverage'
    and subgroup_coverage.respondents >= {{ smallest_group() }}
    and subgroup_coverage.coverage
    < least(margins.margin, arms.coverage) - 1 / sqrt(subgroup_coverage.respondents)
qualify
    row_number() over (partition by study, arm order by subgroup_coverage.coverage, subgroup) = 1
