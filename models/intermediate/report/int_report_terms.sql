with outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

questions as (
    select * from {{ ref('dim_questions') }}
),

variables as (
    select * from {{ ref('dim_variables') }}
),

features as (
    select * from {{ ref('dim_features') }}
),

subgroups as (
    select * from {{ ref('dim_subgroups') }}
)

select
    study,
    'outcome' as kind,
    null as outcome,
    outcome as term,
    label,
    position,
    null as block_label,
    null as block_position
from outcomes

union all
select
    study,
    'claim' as kind,
    outcome,
    claim as term,
    coalesce(claim_text, claim) as label,
    position,
    null as block_label,
    null as block_position
from questions
where claim is not null

union all
select distinct
    study,
    'block' as kind,
    null as outcome,
    block as term,
    block_label as label,
    block_position as position,
    block_label,
    block_position
from variables

union all
select
    features.study,
    'feature' as kind,
    null as outcome,
    features.feature as term,
    features.label,
    features.position,
    variables.block_label,
    variables.block_position
from features
inner join variables on features.study = variables.study and features.variable = variables.variable

union all
select
    subgroups.study,
    'subgroup' as kind,
    null as outcome,
    subgroups.subgroup as term,
    subgroups.label,
    subgroups.position,
    variables.block_label,
    variables.block_position
from subgroups
inner join variables
    on subgroups.study = variables.study and subgroups.variable = variables.variable

union all by name
select
    study,
    unnest(['condition', 'contrast']) as kind,
    term,
    unnest([label, {{ contrast_label('conditions') }}]) as label,
    position
from {{ ref('dim_conditions') }} as conditions

union all by name
select
    outcomes.study,
    'option' as kind,
    outcomes.outcome,
    {{ code_text('labels.code') }} as term,
    labels.label,
    (row_number() over (partition by outcomes.study, outcomes.outcome order by labels.code))::int
        as position
from outcomes
inner join {{ ref('stg_scale_labels') }} as labels
    on outcomes.study = labels.study
        and labels.owner_kind = 'outcome'
        and outcomes.outcome = labels.owner
where outcomes.kind = 'nominal'
