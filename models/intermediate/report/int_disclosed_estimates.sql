with

outcomes as (select * from {{ ref('dim_outcomes') }}),

samples as (
    select * from {{ ref('int_human_samples') }}
    where arm = 'human'
),

subgroups as (
    select * from {{ ref('int_subgroup_sizes') }}
    where arm = 'human' and not is_withheld
),

-- Every method takes the step of the humans' figure elsewhere, since a second one would narrow it.
human_steps as (
    select
        study,
        outcome,
        metric as quantity,
        term,
        step
    from {{ ref('int_disclosed_findings') }}
    where arm = 'human' and metric in ('mean', 'share', 'effect')
    union all by name
    select
        study,
        samples.outcome,
        samples.claim,
        'mean' as quantity,
        {{ disclosure_step('samples.people', 'studies.largest_weight') }} as step
    from samples
    inner join {{ ref('dim_studies') }} as studies using (study)
    where samples.claim is not null and not samples.is_nearly_constant
    union all by name
    select
        study,
        outcome,
        subgroups.subgroup,
        'mean' as quantity,
        {{ disclosure_step('subgroups.people', 'subgroups.largest_weight') }} as step
    from subgroups
    inner join samples using (study, outcome)
    where samples.claim is null and not samples.is_nearly_constant
),

-- A miss is made from the humans' figures on every question, and is withheld if one of those is.
misses as (
    select misses.* from {{ ref('int_misses') }} as misses
    anti join samples on misses.study = samples.study and samples.is_nearly_constant
    anti join {{ ref('int_subgroup_sizes') }} as sizes
        on misses.study = sizes.study
            and misses.subgroup = sizes.subgroup
            and sizes.arm = 'human'
            and sizes.is_withheld
),

stepped as (
    select
        own.*,
        {{ unit('own', 'outcomes') }} as unit,
        if(own.quantity = 'mean', outcomes.low, 0) as origin,
        -- An effect rests on two smaller groups.
        studies.largest_weight * if(own.quantity = 'effect', 4, 1) as sway,
        coalesce(pilots.step, greatest(human_steps.step, if(
            own.method = 'simulated', {{ disclosure_step('own.n', 'sway') }}, null
        ))) as step,
        {{ disclosure_step('misses.people', 'sway') }} as miss_step
    from {{ ref('fct_estimates') }} as own
    inner join outcomes on own.study = outcomes.study and own.outcome = outcomes.outcome
    inner join {{ ref('dim_studies') }} as studies on own.study = studies.study
    left join human_steps on {{ same_estimate('own', 'human_steps') }}
    left join {{ ref('int_disclosed_findings') }} as pilots
        on {{ same_series('own', 'pilots') }}
            and pilots.metric = if(outcomes.is_pilot, own.quantity, null)
            and own.term = pilots.term
    left join misses
        on own.study = misses.study
            and own.arm = misses.arm
            and own.quantity = misses.quantity
            and own.subgroup is not distinct from misses.subgroup
    where
        if(
            own.is_unvalidated,
            own.subgroup is null or (own.quantity = 'mean' and own.claim is null),
            human_steps.step is not null
            and (own.method != 'simulated' or coalesce(own.subgroup, own.claim) is null)
        )
),

rounded as (
    select
        *,
        {%- for end in ['ci_low', 'ci_high'] %}
            {{ disclosed_outer_end(
                end ~ ' / unit', 'estimate / unit', disclosed('(estimate - origin) / unit', 'step'), 'step'
            ) }} as round_{{ end }},
        {%- endfor %}
        {{ disclosed('(estimate - origin) / unit', 'step') }} as round_estimate
    from stepped
)

select
    study,
    arm,
    outcome,
    claim,
    quantity,
    term,
    subgroup,
    method,
    round(origin + unit * round_estimate, 9) as estimate,
    {%- for end in ['ci_low', 'ci_high'] %}
        round(origin + unit * case
            when quantity = 'effect' or round_{{ end }} is null then round_{{ end }}
            else least(greatest(round_{{ end }}, 0), 1)
        end, 9) as {{ end }},
    {%- endfor %}
    {{ disclosed_people('n') }} as n,
    is_unvalidated,
    {%- for miss in ['typical_miss', 'largest_miss'] %}
        -- Upwards, or a small one would read as none.
        round(unit * {{ disclosed(miss ~ ' / unit + 0.499 * miss_step', 'miss_step') }}, 9)
            as {{ miss }},
    {%- endfor %}
    note,
    greatest({{ step_decimals('step') }} - floor(log10(unit))::int, 0) as decimals
from rounded
