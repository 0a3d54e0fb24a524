with

members as (select * from {{ ref('dim_ensemble_members') }}),

-- Wherever people read an arm's name, it must say so if a script generated the answers.
arms as (
    select  -- noqa: AM04
        * replace (
            label || if(
                is_synthetic and not regexp_matches(label, '(?i)^synthetic|\(synthetic'),
                ' (synthetic)',
                ''
            ) as label
        ),
        (study, arm) in (select study, member_arm from members) as is_member  -- noqa: LT09, RF02
    from {{ ref('int_disclosed_arms') }}
)

select
    study,
    arm,
    kind,
    label,
    kind in ('model', 'import', 'ensemble') as is_simulation,
    is_synthetic,
    is_member,
    -- The model selector needs a choice for every arm, and imports have no model.
    kind || '/' || case when format is null then arm else coalesce(model, '') end as model,
    case
        when format is null then label
        when kind = 'ensemble' then 'Average of the models'
        else left(label, -length(', ' || format))
    end as model_label,
    format,
    coalesce({{ label_from_key('format') }}, 'As imported') as format_label,
    base_arm,
    answers_averaged,
    planned_answers,
    usable_answers,
    coverage,
    -- The first simulation is the one that the report opens on.
    row_number() over (
        partition by study
        order by
            kind != 'human', coalesce(usable_answers, 0) = 0, is_synthetic, kind != 'ensemble',
            position
    ) as position
from arms
