with

answers as (
    select
        study,
        respondent_id,
        variable
    from {{ ref('int_numeric_values') }}
    union all by name
    select * exclude (level) from {{ ref('int_nominal_levels') }}
),

skipped as (
    select
        study,
        variable,
        variables.position,
        list_sort(list(respondent_id)) as skipped_by
    from {{ ref('stg_respondents') }}
    inner join {{ ref('stg_variables') }} as variables using (study)
    semi join answers as anyone using (study, variable)
    anti join answers using (study, respondent_id, variable)
    group by study, variable, variables.position
    having count(*) >= {{ smallest_group() }}
)

-- A branch skips several questions for the same people, and one indicator says so for them all.
select
    study,
    variable,
    rank() over (partition by study, skipped_by order by position) = 1 as has_indicator
from skipped
