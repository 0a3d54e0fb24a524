{%- set named = {'claim': 'claim', 'option': 'term', 'contrast': 'term', 'subgroup': 'subgroup'} -%}

with

terms as (select * from {{ ref('int_report_terms') }}),

estimates as (select * from {{ ref('int_disclosed_estimates') }})

-- A nominal outcome has the effects on its options too.
select
    own.*,  -- noqa: AM04
    unnest(list_distinct([own.outcome, outcomes.option_of])) as shown_outcome,
    if(own.method = 'humans', 'human', 'simulation') as kind,
    case own.method
        when 'humans' then arms.label || ' alone'
        when 'profile' then 'With the profile'
        when 'corrected' then 'With the profile and ' || arms.label
        else arms.label || ' alone' || if(own.is_unvalidated, ' (unvalidated)', '')
    end as label,
    list_position(['humans', 'profile', 'corrected', 'simulated'], own.method) as method_position,
    arms.position as arm_position,
    nullif(concat_ws(
        ' · ',
        if(outcomes.kind = 'option', outcomes.label, null),
        claims.label,
        coalesce(options.label, contrasts.label, if(own.quantity = 'share', own.term, null)),
        subgroups.label
    ), '') as heading,
    dense_rank() over (
        partition by own.study
        order by
            outcomes.position,
            claims.position nulls first,
            coalesce(contrasts.position, try_cast(own.term as double)),
            subgroups.position
    ) as heading_position
from estimates as own
inner join {{ ref('dim_outcomes') }} as outcomes
    on own.study = outcomes.study and own.outcome = outcomes.outcome
inner join {{ ref('rpt_arms') }} as arms on own.study = arms.study and own.arm = arms.arm
{%- for kind, column in named.items() %}
    left join terms as {{ kind }}s
        on own.study = {{ kind }}s.study
            and {{ kind }}s.kind = '{{ kind }}'
            and own.{{ column }} = {{ kind }}s.term
            and own.outcome = coalesce({{ kind }}s.outcome, own.outcome)
{%- endfor %}
