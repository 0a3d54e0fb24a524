-- Arms with the same model and prompt share one call, which is booked to the first of them.
select
    study,
    request_id,
    arg_min(arm, arm_position) as arm,
    arg_min(model, arm_position) as model,
    any_value(respondent_id) as respondent_id,
    any_value(replicate) as replicate,
    any_value(prompt_id) as prompt_id,
    any_value(prompt_characters) as prompt_characters
from {{ ref('int_survey_requests') }}
group by study, request_id
