with

worth as (
    {{ worth_and_cost(
        ref('int_disclosed_findings'), ref('int_disclosed_verdicts'), ref('int_disclosed_usage')
    ) }}
)

select
    worth.*,
    arms.label,
    arms.position as arm_position
from worth
inner join {{ ref('rpt_arms') }} as arms using (study, arm)
