with

styles as (
    select distinct
        study,
        reasoning = 'cot' as is_cot,
        asked
    from {{ ref('stg_models') }}
    where role = 'respondent'
)

-- The text is hashed and dropped: it is long, and fct_pending_requests can put it together again.
select
    study,
    format,
    is_cot,
    asked,
    respondent_id,
    questions.page,
    questions.items,
    {{ prompt_id('questions.system_message', survey_message('questions', 'profiles')) }}
        as prompt_id,
    (length(questions.system_message) + length({{ survey_message('questions', 'profiles') }}))::int
        as prompt_characters
from {{ ref('int_profile_texts') }} as profiles
inner join {{ ref('dim_formats') }} as formats using (study, format)
inner join styles using (study)
inner join {{ ref('int_question_texts') }} as questions using (study, format, is_cot, asked)
left join {{ ref('int_shown_conditions') }} as shown
    using (study, respondent_id, treatment, condition)
where formats.same_as is null and (questions.treatment is null or shown.treatment is not null)
