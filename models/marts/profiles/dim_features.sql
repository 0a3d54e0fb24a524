with

variables as (select * from {{ ref('stg_variables') }}),

levels as (select * from {{ ref('int_nominal_levels') }}),

answered as (
    select
        study,
        variable,
        count(distinct respondent_id) as respondents,
        count(*) > count(distinct respondent_id) as is_multi_select
    from levels
    group by study, variable
),

-- The most common level is the baseline. Ticked boxes exclude nothing, so they need none.
indicators as (
    select
        study,
        variable,
        levels.level,
        (sign(2 * count(*) - answered.respondents) + 1) / 2 as median
    from levels
    inner join answered using (study, variable)
    group by study, variable, levels.level, answered.respondents, answered.is_multi_select
    qualify answered.is_multi_select
        or rank() over (partition by study, variable order by count(*) desc, levels.level asc) > 1
),

medians as (
    select
        study,
        variable,
        median(value) as median
    from {{ ref('int_numeric_values') }}
    group by study, variable
)

select
    study,
    concat(variable, '=' || indicators.level) as feature,
    variable,
    indicators.level,
    variables.block,
    concat(variables.label, ': ' || indicators.level) as label,
    (row_number() over (partition by study order by variables.position, indicators.level))::int
        as position,
    coalesce(indicators.median, medians.median) as median
from variables
left join indicators using (study, variable)
left join medians using (study, variable)
where not variables.is_nominal or indicators.level is not null
