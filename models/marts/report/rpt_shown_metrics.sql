with

metrics as (select * from {{ ref('dim_metrics') }}),

mixed_studies as (
    select distinct study from {{ ref('int_mixed_scores') }}
    where arm = 'human'
)

-- Where respondents saw different claims ranks mislead, so centred figures take their place.
select
    studies.study,
    metrics.metric as place,
    shown.metric,
    shown.label,
    shown.definition,
    metrics.position,
    metrics.in_summary,
    metrics.in_scorecard,
    metrics.latex_table
from {{ ref('dim_studies') }} as studies
cross join metrics
left join mixed_studies on studies.study = mixed_studies.study
inner join metrics as shown
    on shown.metric
        = coalesce(if(mixed_studies.study is null, null, metrics.centred_metric), metrics.metric)
semi join {{ ref('dim_outcomes') }} as outcomes
    on studies.study = outcomes.study
        and (outcomes.kind = 'nominal') = (metrics.outcome_kind is not distinct from 'nominal')
