with

declared as (
    select
        questions.study,
        questions.outcome,
        coalesce(scales.label, {{ label_from_key('questions.outcome') }}) as label,
        min(questions.position) as place,
        questions.question,
        scales.low,
        scales.high,
        count(*)::int as claims,
        if(scales.is_nominal, 'nominal', 'ordered') as kind,
        questions.treatment,
        questions.has_column
    from {{ ref('stg_questions') }} as questions
    inner join {{ ref('stg_scales') }} as scales
        on questions.study = scales.study
            and scales.owner_kind = 'outcome'
            and questions.outcome = scales.owner
    group by all
),

-- Choosing an option or not is a yes/no answer, to which every ordered statistic applies.
outcomes as (
    select * from declared
    union all by name
    select
        declared.* replace (
            options.outcome as outcome,  -- noqa: AL09
            declared.label || ': ' || options.label as label,
            0 as low,
            1 as high,
            'option' as kind
        ),
        options.option_of,
        options.code
    from declared
    inner join {{ ref('int_option_outcomes') }} as options
        on declared.study = options.study and declared.outcome = options.option_of
),

pilots as (
    select
        study,
        treatment
    from {{ ref('stg_conditions') }}
    where is_control and not is_run
)

select
    study,
    outcomes.outcome,
    -- The label goes wherever the outcome does. A pilot is marked by its own words.
    outcomes.label
    || if(outcomes.has_column or pilots.treatment is not null, '', ' (unvalidated)') as label,
    (row_number() over (
        partition by study order by outcomes.place, outcomes.code nulls first
    ))::int as position,
    outcomes.question,
    outcomes.low,
    outcomes.high,
    outcomes.claims,
    outcomes.kind,
    outcomes.option_of,
    outcomes.treatment,
    pilots.treatment is not null as is_pilot,
    is_pilot or not outcomes.has_column as is_unvalidated
from outcomes
left join pilots using (study, treatment)
