select
    study,
    arm,
    outcome,
    metric,
    term,
    estimate,
    ci_low,
    ci_high,
    p_value,
    reference,
    n,
    note
from {{ ref('int_findings') }}
