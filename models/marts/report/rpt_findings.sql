with

metrics as (select * from {{ ref('dim_metrics') }}),

shown as (
    select distinct
        study,
        metric
    from {{ ref('rpt_shown_metrics') }}
),

-- Ranks are right on a single claim, even where they mislead on scores.
findings as (
    select
        findings.*,
        metrics.term_kind,
        metrics.reference_kind,
        metrics.comparison,
        metrics.compares,
        -- The reference of a difference or ratio is not on the estimate's own scale.
        if(metrics.comparison is null, findings.reference, null) as own_reference
    from {{ ref('int_disclosed_findings') }} as findings
    inner join metrics using (metric)
    left join shown using (study, metric)
    where findings.n is not null
        and coalesce(shown.metric, if(metrics.term_kind = 'claim', findings.term, null)) is not null
),

-- The figure of the humans whom an arm was matched with is kept with its gap to them.
matched_humans as (
    select
        study,
        arm,
        outcome,
        compares as metric,
        term,
        min(reference) as estimate
    from findings
    where reference_kind = 'humans'
    group by study, arm, outcome, compares, term
),

compared as (
    select
        findings.*,
        coalesce(matched.estimate, humans.estimate) as human_estimate,
        false as is_mirrored
    from findings
    left join matched_humans as matched
        on {{ same_series('findings', 'matched') }}
            and findings.metric = matched.metric
            and findings.term is not distinct from matched.term
    left join findings as humans
        on findings.study = humans.study
            and humans.arm = 'human'
            and findings.arm != humans.arm
            and findings.outcome = humans.outcome
            and findings.metric = humans.metric
            and findings.term is not distinct from humans.term
),

-- A pair of outcomes is found under either of the two.
mirrored as (
    select * from compared
    union all
    select * replace (term as outcome, outcome as term, true as is_mirrored) from compared
    where term_kind = 'outcome' and term is not null
)

select
    mirrored.study,
    mirrored.arm,
    arms.kind,
    arms.label as arm_label,
    arms.position as arm_position,
    arms.base_arm,
    mirrored.outcome,
    mirrored.metric,
    glossary.topic,
    glossary.label as metric_label,
    glossary.definition,
    glossary.position as metric_position,
    mirrored.term,
    mirrored.term_kind,
    coalesce(terms.label, {{ label_from_key('mirrored.term') }}) as term_label,
    terms.position as term_position,
    terms.block_label,
    terms.block_position,
    mirrored.is_mirrored,
    (mirrored.term is null) = (coalesce(mirrored.term_kind, 'claim') = 'claim') as is_on_scores,
    mirrored.estimate,
    mirrored.ci_low,
    mirrored.ci_high,
    mirrored.p_value,
    mirrored.human_estimate,
    if(mirrored.reference_kind = 'noise_floor', mirrored.own_reference, null) as noise_floor,
    if(mirrored.reference_kind = 'ceiling', mirrored.own_reference, null) as ceiling,
    if(mirrored.reference_kind = 'asking_again', mirrored.own_reference, null) as repeat_estimate,
    if(mirrored.reference_kind = 'profile_alone', mirrored.own_reference, null) as profile_estimate,
    mirrored.reference_kind,
    mirrored.comparison,
    if(
        mirrored.comparison = 'difference', round(mirrored.estimate + mirrored.reference, 12), null
    ) as own_figure,
    if(mirrored.comparison = 'difference', mirrored.reference, null) as subtracted_figure,
    mirrored.n,
    mirrored.decimals,
    mirrored.note
from mirrored
inner join {{ ref('rpt_metrics') }} as glossary on mirrored.metric = glossary.metric
left join {{ ref('rpt_arms') }} as arms on mirrored.study = arms.study and mirrored.arm = arms.arm
left join {{ ref('int_report_terms') }} as terms
    on mirrored.study = terms.study
        and mirrored.term_kind = terms.kind
        and mirrored.term = terms.term
        and (terms.outcome is null or mirrored.outcome = terms.outcome)
