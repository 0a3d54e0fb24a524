select
    study,
    respondent_id,
    treatment,
    condition
from {{ ref('stg_assignments') }}

union all

select
    study,
    respondents.respondent_id,
    conditions.treatment,
    conditions.condition
from {{ ref('stg_respondents') }} as respondents
inner join {{ ref('stg_conditions') }} as conditions using (study)
where not conditions.is_run
