with

asked as (select * from {{ ref('int_verdict_questions') }}),

findings as (select * from {{ ref('fct_findings') }}),

subgroups as (select * from {{ ref('dim_subgroups') }}),

neglected as (select * from {{ ref('int_neglected_groups') }}),

margins as (select * from {{ ref('stg_margins') }}),

metrics as (select * from {{ ref('dim_metrics') }}),

furthest_options as (
    select
        study,
        arm,
        outcome,
        first(term order by round(abs(estimate), 9) desc, estimate desc, term asc) as term
    from findings
    where metric = 'share_gap'
    group by study, arm, outcome
),

evidence as (
    select
        findings.* exclude (term),  -- noqa: RF02
        if(metrics.term_kind = 'subgroup', null, findings.term) as question_term,
        if(metrics.term_kind = 'subgroup', findings.term, null) as subgroup
    from findings
    inner join metrics using (metric)
)

select
    asked.* exclude (doubt),  -- noqa: AM04, RF02
    first_metric.reference_kind,
    first_metric.compared_measure as measure,
    quoted_metric.compared_measure as second_measure,
    evidence.subgroup,
    coalesce(subgroups.label, evidence.subgroup) as subgroup_label,
    evidence.estimate,
    evidence.ci_low,
    evidence.ci_high,
    evidence.p_value,
    evidence.reference,
    quoted.term as second_term,
    quoted.estimate as second_estimate,
    quoted.ci_low as second_low,
    quoted.ci_high as second_high,
    quoted.p_value as second_p_value,
    quoted.reference as second_reference,
    quoted.note as second_note,
    coalesce(spread.n, evidence.n) as respondents,
    spread.estimate as sd_ratio,
    shortfall.reference as perfect_sd_ratio,
    coalesce(matched.ci_low > 0 or matched.ci_high < 0, false) as has_human_effect,
    if(everyone.n - evidence.n >= {{ smallest_group() }}, everyone.estimate, null) as whole_effect,
    spread.reference as human_sd,
    if(asked.question = 'effect', margins.margin, 0) as relative_margin,
    if(asked.question = 'effect', small_effect.margin * spread.reference, margins.margin)
        as least_margin,
    {{ margin('evidence.reference') }} as margin,
    coalesce(asked.coverage < least_coverage.margin, false)
    or neglected.arm is not null as is_low_coverage,
    neglected.label as neglected_group,
    neglected.coverage as neglected_coverage,
    case
        when asked.is_unvalidated and asked.doubt is not null then asked.doubt
        when coalesce(spread.n, evidence.n) is null then 'there are no usable answers to compare'
        when least(spread.n, if(evidence.subgroup is null, evidence.n, null)) < 30
            then 'fewer than 30 respondents could be compared'
        when spread.n > 0 and spread.estimate is null then 'every human has the same score'
        when spread.estimate = 0 and asked.question not in ('distribution', 'subgroups', 'effect')
            then '{{ constant_arm() }}'
        when evidence.estimate is null then coalesce(evidence.note, 'too little can be compared')
        when asked.doubt is not null then asked.doubt
        when evidence.ci_low is null then 'there is no interval to judge by'
    end as doubt
from asked
inner join metrics as first_metric on asked.metric = first_metric.metric
left join metrics as quoted_metric on asked.second_metric = quoted_metric.metric
inner join margins on asked.study = margins.study and asked.question = margins.name
inner join margins as least_coverage
    on asked.study = least_coverage.study and least_coverage.name = 'coverage'
inner join margins as small_effect
    on asked.study = small_effect.study and small_effect.name = 'small_effect'
left join neglected on asked.study = neglected.study and asked.arm = neglected.arm
left join evidence
    on {{ same_series('asked', 'evidence') }}
        and asked.metric = evidence.metric
        and asked.term is not distinct from evidence.question_term
left join subgroups on evidence.study = subgroups.study and evidence.subgroup = subgroups.subgroup
left join furthest_options on {{ same_series('asked', 'furthest_options') }}
left join findings as quoted
    on {{ same_series('asked', 'quoted') }}
        and asked.second_metric = quoted.metric
        and coalesce(furthest_options.term, asked.term) is not distinct from quoted.term
left join findings as everyone
    on asked.study = everyone.study
        and everyone.arm = 'human'
        and asked.outcome = everyone.outcome
        and everyone.metric = 'effect'
        and asked.term = everyone.term
left join findings as matched
    on {{ same_series('asked', 'matched') }}
        and matched.metric = 'matched_effect'
        and asked.term = matched.term
left join findings as spread on {{ same_series('asked', 'spread') }} and spread.metric = 'sd_ratio'
left join findings as shortfall
    on {{ same_series('asked', 'shortfall') }} and shortfall.metric = 'spread_shortfall'
