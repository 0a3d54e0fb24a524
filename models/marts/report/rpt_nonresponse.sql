with nonresponse as (
    select * from {{ ref('int_disclosed_nonresponse') }}
    where position <= 3
),

arms as (
    select * from {{ ref('rpt_arms') }}
    where kind != 'ensemble'
),

terms as (
    select * from {{ ref('int_report_terms') }}
    where kind = 'subgroup'
)

select
    nonresponse.study,
    nonresponse.arm,
    arms.label as heading,
    arms.position as arm_position,
    nonresponse.subgroup,
    terms.label,
    nonresponse.position,
    nonresponse.respondents,
    nonresponse.asked,
    nonresponse.unusable_share,
    nonresponse.refused_share
from nonresponse
inner join arms using (study, arm)
inner join terms on nonresponse.study = terms.study and nonresponse.subgroup = terms.term
