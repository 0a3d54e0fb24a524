with citations as (
    select * from {{ ref('fct_reasoning_citations') }}
    where coded_chains >= {{ smallest_group() }}
),

summaries as (
    select * from {{ ref('fct_reasoning_summary') }}
),

arms as (
    select * from {{ ref('rpt_arms') }}
),

blocks as (
    select * from {{ ref('int_report_terms') }}
    where kind = 'block'
)

select
    citations.study,
    citations.arm,
    coalesce(arms.label, 'All simulations together') as arm_label,
    arms.position as arm_position,
    citations.method,
    citations.block,
    citations.block_label,
    blocks.block_position,
    citations.feature,
    coalesce(citations.label, citations.block_label) as label,
    citations.citing_share as share,
    summaries.chains,
    summaries.coded_chains,
    round(summaries.mean_variables, 6) as mean_variables,
    round(summaries.sd_variables, 6) as sd_variables,
    round(summaries.mean_jaccard, 6) as mean_jaccard,
    summaries.unknown_names
from citations
inner join summaries
    on citations.study = summaries.study and citations.arm is not distinct from summaries.arm
inner join blocks on citations.study = blocks.study and citations.block = blocks.term
left join arms on citations.study = arms.study and citations.arm = arms.arm
