with

answers as (
    select
        study,
        respondent_id,
        variable
    from {{ ref('int_numeric_values') }}
    union all by name
    select
        study,
        respondent_id,
        variable
    from {{ ref('int_nominal_levels') }}
),

skipped as (
    select
        study,
        variable,
        variables.position,
        list(respondent_id) as skipped_by
    from {{ ref('stg_respondents') }}
    inner join {{ ref('stg_variables') }} as variables using (study)
    semi join answers as anyone using (study, variable)
    anti join answers using (study, respondent_id, variable)
    group by study, variable, variables.position
    having count(*) >= {{ smallest_group() }}
),

-- A branch skips several questions for the same people, and one indicator says so for them all.
-- Two that differed by a few people would single those out.
repeats as (
    select distinct
        later.study,
        later.variable
    from skipped as later
    inner join skipped as earlier
        on later.study = earlier.study
            and later.position > earlier.position
            and abs(len(later.skipped_by) - len(earlier.skipped_by)) < {{ smallest_group() }}
    where
        len(later.skipped_by) + len(earlier.skipped_by)
        - 2 * len(list_intersect(later.skipped_by, earlier.skipped_by)) < {{ smallest_group() }}
)

select
    study,
    skipped.variable,
    repeats.variable is null as has_indicator
from skipped
left join repeats using (study, variable)
