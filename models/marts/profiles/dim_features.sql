with

variables as (select * from {{ ref('stg_variables') }}),

levels as (select * from {{ ref('int_nominal_levels') }}),

skipped as (select * from {{ ref('int_skipped_variables') }}),

answered as (
    select
        study,
        variable,
        count(distinct respondent_id) as respondents,
        bool_or(is_box) or count(*) > count(distinct respondent_id) as is_multi_select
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
    where levels.is_no_tick is not true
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
),

features as (
    select
        study,
        variable,
        indicators.level,
        false as marks_no_answer,
        coalesce(indicators.median, medians.median) as median
    from variables
    left join indicators using (study, variable)
    left join medians using (study, variable)
    where not variables.is_nominal or indicators.level is not null
    union all by name
    select
        study,
        variable,
        '(no answer)' as level,
        true as marks_no_answer,
        0 as median
    from skipped
    where has_indicator
)

select
    study,
    concat(variable, if(features.marks_no_answer, ':', '=') || features.level) as feature,
    variable,
    features.level,
    variables.block,
    concat(variables.label, ': ' || features.level) as label,
    (row_number() over (
        partition by study order by variables.position, features.marks_no_answer, features.level
    ))::int as position,
    features.median,
    -- Those who were never asked chose no level.
    if(variables.is_nominal and skipped.variable is not null, 0, coalesce(features.median, 0))
        as stand_in,
    features.marks_no_answer
from features
inner join variables using (study, variable)
left join skipped using (study, variable)
