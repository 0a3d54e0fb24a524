with

numbers as (select * from {{ ref('int_numeric_values') }}),

-- Equal values stay together, in the third where their middle falls.
thirds as (
    select
        study,
        variable,
        value,
        floor(
            3 * (sum(count(*)) over (partition by study, variable order by value) - count(*) / 2)
            / sum(count(*)) over (partition by study, variable)
        ) as third
    from numbers
    group by study, variable, value
),

named as (
    select
        study,
        variable,
        value,
        case third
            when min(third) over whole then 'low'
            when max(third) over whole then 'high'
            else 'middle'
        end as level
    from thirds
    window whole as (partition by study, variable)
    qualify min(third) over whole < max(third) over whole
),

memberships as (
    select
        study,
        numbers.respondent_id,
        variable,
        named.level
    from numbers
    inner join named using (study, variable, value)
    union all by name
    select * exclude (is_box, is_no_tick) from {{ ref('int_nominal_levels') }}
)

select
    study,
    respondent_id,
    variable,
    level,
    variable || '=' || level as subgroup
from memberships
