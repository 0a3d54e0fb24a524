select
    study,
    arm,
    outcome,
    metric,
    term,
    estimate,
    -- A symmetric interval can reach past what a correlation can be.
    if(metric in ('spearman', 'pearson', 'coupling') and ci_low < -1, -1, ci_low) as ci_low,
    if(metric in ('spearman', 'pearson', 'coupling') and ci_high > 1, 1, ci_high) as ci_high,
    p_value,
    reference,
    n,
    note
from {{ ref('int_findings') }}
