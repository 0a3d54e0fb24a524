with

chosen as (
    select
        study,
        respondent_id,
        variable,
        list(level) as levels
    from {{ ref('int_nominal_levels') }}
    group by study, respondent_id, variable
)

select
    study,
    respondent_id,
    features.block,
    features.feature,
    if(
        features.marks_no_answer,
        (numbers.value is null and chosen.levels is null)::int,
        coalesce(numbers.value, list_contains(chosen.levels, features.level)::int)
    ) as value
from {{ ref('stg_respondents') }}
inner join {{ ref('dim_features') }} as features using (study)
left join {{ ref('int_numeric_values') }} as numbers using (study, respondent_id, variable)
left join chosen using (study, respondent_id, variable)
