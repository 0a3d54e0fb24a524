{{ config(materialized='view') }}

with

due as (
    select * from {{ ref('fct_requests') }}
    where is_due
),

survey_prompts as (
    select distinct on (study, prompt_id) *
    from {{ ref('int_survey_prompts') }}
),

survey as (
    select
        due.*,
        questions.system_message,
        {{ survey_message('questions', 'profiles') }} as user_message,
        questions.options,
        length(questions.before_profile) + length(profiles.profile) as prefix_characters
    from due
    inner join survey_prompts using (study, prompt_id)
    inner join {{ ref('int_question_texts') }} as questions using (study, question_number, is_cot)
    inner join {{ ref('int_profile_texts') }} as profiles
        on due.study = profiles.study
            and survey_prompts.format = profiles.format
            and survey_prompts.respondent_id = profiles.respondent_id
),

tracing as (
    select
        due.*,
        prompts.system_message,
        prompts.user_message,
        prompts.options,
        0 as prefix_characters
    from due
    inner join {{ ref('int_tracing_calls') }} as calls using (study, request_id)
    inner join {{ ref('int_tracing_prompts') }} as prompts
        on due.study = prompts.study and calls.item_id = prompts.item_id
),

messages as (
    select * from survey
    union all
    select * from tracing
)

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
    prefix_characters::int as prefix_characters
from messages
