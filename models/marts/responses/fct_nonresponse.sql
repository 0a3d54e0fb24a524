with respondents as (select * from {{ ref('int_respondent_nonresponse') }})

select
    study,
    respondents.arm,
    memberships.variable,
    memberships.level,
    memberships.subgroup,
    count(*) as respondents,
    sum(respondents.asked)::bigint as asked,
    sum(respondents.unusable)::bigint as unusable,
    sum(respondents.refused)::bigint as refused,
    sum(respondents.unusable) / sum(respondents.asked) as unusable_share
from respondents
inner join {{ ref('fct_respondent_groups') }} as memberships using (study, respondent_id)
group by study, respondents.arm, memberships.variable, memberships.level, memberships.subgroup
