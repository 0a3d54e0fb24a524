{{ config(materialized='view') }}

with

requests as (
    select * from {{ ref('fct_requests') }}
    where is_due or hold is not null
),

survey_prompts as (
    select distinct on (study, prompt_id) *
    from {{ ref('int_survey_prompts') }}
),

scales as (
    select
        study,
        owner as outcome,
        {
            'codes': coalesce(codes, []),
            'labels': coalesce(labels, []),
            'low': low,
            'high': high,
            'has_range': has_range,
            'allows_decimals': allows_decimals
        } as scale
    from {{ ref('int_scales') }}
    where owner_kind = 'outcome'
)

select
    requests.*,  -- noqa: AM04
    questions.system_message,
    {{ survey_message('questions', 'profiles') }} as user_message,
    questions.options,
    (length(questions.before_profile) + length(profiles.profile))::int as prefix_characters,
    scales.scale
from requests
inner join survey_prompts using (study, prompt_id)
inner join {{ ref('int_question_texts') }} as questions using (study, format, is_cot, asked, page)
inner join scales on requests.study = scales.study and questions.items[1].outcome = scales.outcome
inner join {{ ref('int_profile_texts') }} as profiles
    on requests.study = profiles.study
        and survey_prompts.format = profiles.format
        and survey_prompts.respondent_id = profiles.respondent_id

union all by name

select
    requests.*,
    prompts.system_message,
    prompts.user_message,
    prompts.options,
    0 as prefix_characters
from requests
inner join {{ ref('int_tracing_calls') }} as calls using (study, request_id)
inner join {{ ref('int_tracing_prompts') }} as prompts
    on requests.study = prompts.study and calls.item_id = prompts.item_id
