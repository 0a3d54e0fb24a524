select
    findings.study,
    findings.arm,
    findings.outcome,
    checks.question,
    if(metrics.term_kind = 'block', findings.term, null) as term,
    metric,
    findings.term as own_term,
    checks.position,
    checks.wording,
    checks.size,
    checks.must_clear,
    findings.note,
    subgroups.label as subgroup_label,
    findings.estimate,
    findings.ci_high,
    findings.p_value,
    margins.margin * checks.margin_factor as threshold,
    findings.estimate * checks.direction > threshold as is_beyond
from {{ ref('fct_findings') }} as findings
inner join {{ ref('verdict_checks') }} as checks using (metric)
inner join {{ ref('dim_metrics') }} as metrics using (metric)
inner join {{ ref('stg_margins') }} as margins
    on findings.study = margins.study and checks.margin = margins.name
left join {{ ref('dim_subgroups') }} as subgroups
    on findings.study = subgroups.study
        and subgroups.subgroup = if(metrics.term_kind = 'subgroup', findings.term, null)
where findings.estimate is not null
