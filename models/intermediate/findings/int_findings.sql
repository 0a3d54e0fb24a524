with

families as (
    select * from {{ ref('int_distance_findings') }}
    union all
    select * from {{ ref('int_agreement_findings') }}
    union all
    select * from {{ ref('int_prediction_findings') }}
    union all
    select * from {{ ref('int_experiment_findings') }}
)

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
from families
