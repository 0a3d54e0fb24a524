with

answers as (
    select
        study,
        arm,
        outcome,
        condition,
        if(arm = 'human', score, human_score) as human,
        count(*) as people
    from {{ ref('int_treated_scores') }}
    group by study, arm, outcome, condition, human
),

-- Nobody's own answer is behind a pilot.
conditions as (
    select
        study,
        arm,
        outcome,
        condition,
        coalesce(sum(people) filter (where human is not null), sum(people)) as size,
        size - max(people) filter (where human is not null) as others,
        size >= {{ smallest_group() }}
        and coalesce({{ is_nearly_constant('others', 'size') }}, false) as is_nearly_constant
    from answers
    group by study, arm, outcome, condition
),

named as (
    select
        conditions.*,
        declared.term,
        declared.is_control
    from conditions
    inner join {{ ref('dim_outcomes') }} using (study, outcome)
    inner join {{ ref('dim_conditions') }} as declared using (study, treatment, condition)
)

-- An effect is as revealing as the two conditions that it compares.
select
    study,
    arm,
    outcome,
    named.term,
    unnest(['condition', 'contrast']) as term_kind,
    unnest([named.size, least(named.size, controls.size)]) as people,
    unnest([named.is_nearly_constant, named.is_nearly_constant or controls.is_nearly_constant])
        as is_withheld
from named
inner join named as controls using (study, arm, outcome)
where controls.is_control
