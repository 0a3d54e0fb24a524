select
    findings.study,
    findings.arm,
    findings.outcome,
    metric,
    findings.term,
    findings.estimate,
    -- A symmetric interval can reach past what a correlation can be.
    if(findings.ci_low < metrics.ci_floor, metrics.ci_floor, findings.ci_low) as ci_low,
    if(findings.ci_high > metrics.ci_cap, metrics.ci_cap, findings.ci_high) as ci_high,
    findings.p_value,
    findings.reference,
    findings.n,
    findings.note
from {{ ref('int_findings') }} as findings
left join {{ ref('dim_metrics') }} as metrics using (metric)
