with arm_usage as (
    select * from {{ ref('int_disclosed_usage') }}
),

arms as (
    select * from {{ ref('rpt_arms') }}
)

select
    arm_usage.study,
    arm_usage.kind,
    arm_usage.arm,
    arm_usage.model,
    case arm_usage.kind
        when 'survey' then 'Survey answers'
        when 'mention' then 'Labelling reasoning chains'
        when 'direction' then 'Labelling corpus spans'
        else 'Corpus queries'
    end as heading,
    coalesce(arms.label, arm_usage.model, 'OLMoTrace') as label,
    row_number() over (
        partition by arm_usage.study
        order by arm_usage.kind != 'survey', arm_usage.kind, arms.position, arm_usage.model
    ) as position,
    arm_usage.planned,
    arm_usage.answered,
    arm_usage.pending,
    arm_usage.invalid,
    arm_usage.truncated,
    arm_usage.refused,
    arm_usage.failed,
    arm_usage.calls,
    arm_usage.input_tokens,
    arm_usage.output_tokens,
    arm_usage.cost_usd,
    arm_usage.unpriced_calls,
    nullif(array_to_string(arm_usage.served_models, ', '), '')
    || if(arm_usage.has_model_changed, ' (changed during the run)', '') as served_models
from arm_usage
left join arms
    on arm_usage.kind = 'survey' and arm_usage.study = arms.study and arm_usage.arm = arms.arm
