with citations as (
    select * from {{ ref('fct_reasoning_citations') }}
),

-- Chains are taken to spread over the respondents.
summaries as (
    select
        summaries.*,
        least(summaries.coded_chains, studies.respondents) as people,
        {{ disclosure_step('people') }} as step,
        {{ disclosure_step('people', 'summaries.coded_chains') }} as count_step,
        {{ disclosure_step('people', 'summaries.mean_variables + summaries.sd_variables') }}
            as variables_step
    from {{ ref('fct_reasoning_summary') }} as summaries
    inner join {{ ref('dim_studies') }} as studies using (study)
    where people >= {{ smallest_group() }}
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
    {{ disclosed('citations.citing_share', 'summaries.step') }} as share,
    {%- for count in ['chains', 'coded_chains', 'unknown_names'] %}
        {{ disclosed_count('summaries.' ~ count, 'summaries.count_step') }} as {{ count }},
    {%- endfor %}
    {{ disclosed('summaries.mean_variables', 'summaries.variables_step') }} as mean_variables,
    {{ disclosed('summaries.sd_variables', 'summaries.variables_step') }} as sd_variables,
    {{ disclosed('summaries.mean_jaccard', 'summaries.step') }} as mean_jaccard
from citations
inner join summaries
    on citations.study = summaries.study and citations.arm is not distinct from summaries.arm
inner join blocks on citations.study = blocks.study and citations.block = blocks.term
left join arms on citations.study = arms.study and citations.arm = arms.arm
