select distinct
    study,
    answers.respondent_id,
    variable,
    coalesce(answers.label, {{ code_text('answers.code') }}) as level,
    variables.kind = 'checked' as is_box,
    is_box and answers.code = 0 as is_no_tick
from {{ ref('stg_profile_answers') }} as answers
inner join {{ ref('stg_variables') }} as variables using (study, variable)
where variables.is_nominal
