{{ config(materialized='view') }}

select
    study,
    request_id,
    kind,
    arm,
    model,
    respondent_id,
    replicate,
    prompt_id,
    status,
    attempts,
    system_message,
    user_message,
    options,
    prefix_characters
from {{ ref('int_request_messages') }}
where is_due
