select distinct
    study,
    answers.respondent_id,
    variable,
    coalesce(answers.label, {{ code_text('answers.code') }}) as level
from {{ ref('stg_profile_answers') }} as answers
inner join {{ ref('stg_variables') }} as variables using (study, variable)
where variables.is_nominal
