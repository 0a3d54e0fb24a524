with nonresponse as (
    select * from {{ ref('fct_nonresponse') }}
    where respondents >= {{ smallest_group() }} and unusable > 0
),

arms as (
    select * from {{ ref('rpt_arms') }}
),

terms as (
    select * from {{ ref('int_report_terms') }}
    where kind = 'subgroup'
)

select
    nonresponse.study,
    nonresponse.arm,
    arms.label || if(arms.is_synthetic, ' (generated control)', '') as heading,
    arms.position as arm_position,
    nonresponse.subgroup,
    terms.label,
    nonresponse.respondents,
    nonresponse.asked,
    nonresponse.unusable_share,
    nonresponse.refused / nullif(nonresponse.asked, 0) as refused_share
from nonresponse
inner join arms using (study, arm)
inner join terms on nonresponse.study = terms.study and nonresponse.subgroup = terms.term
