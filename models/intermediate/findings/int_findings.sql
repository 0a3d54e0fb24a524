with

families as (
    select * from {{ ref('int_distance_findings') }}
    union all
    select * from {{ ref('int_agreement_findings') }}
    union all
    select * from {{ ref('int_prediction_findings') }}
    union all
    select * from {{ ref('int_experiment_findings') }}
    union all
    select * from {{ ref('int_choice_findings') }}
    union all
    select * from {{ ref('int_effect_findings') }}
    union all
    select * from {{ ref('int_worth') }}
),

trees as (
    select
        study,
        outcome,
        estimate as correlation
    from families
    where metric = 'tree_fit'
)

select
    study,
    families.arm,
    outcome,
    families.metric,
    families.term,
    families.estimate,
    families.ci_low,
    families.ci_high,
    families.p_value,
    -- What the trees or the arm itself reach, a use of the profile can reach.
    if(
        families.metric in ('spearman', 'pearson') and families.reference is not null,
        greatest(families.reference, trees.correlation, families.estimate),
        families.reference
    ) as reference,
    families.n,
    families.note
from families
left join trees using (study, outcome)
