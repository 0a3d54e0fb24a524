with

-- A model's `sample` starts with those whose own answers it can be compared with.
shuffled as (
    select
        study,
        respondents.respondent_id,
        respondents.is_sampled,
        row_number() over (
            partition by study
            order by
                respondents.is_sampled desc,
                {{ hash_order('sample', 'studies.seed', 'respondents.respondent_id') }} asc
        ) as place
    from {{ ref('stg_sampling') }} as respondents
    inner join {{ ref('stg_studies') }} as studies using (study)
),

-- Asking again is the base prompt's second replicate, so `replicates: 2` has already paid for it.
passes as (
    select
        study,
        arms.arm,
        arms.position as arm_position,
        model,
        arms.format,
        arms.experiment,
        models.reasoning = 'cot' as is_cot,
        models.asked,
        models.identity_hash,
        models.sample,
        models.is_answered_only,
        unnest(if(arms.experiment = 'repeat', [2], generate_series(1, models.replicates)))::int
            as replicate
    from {{ ref('int_arms') }} as arms
    inner join {{ ref('stg_models') }} as models using (study, model)
    where models.role = 'respondent'
),

shown as (
    select
        * exclude (items),
        unnest(items) as item
    from {{ ref('int_survey_prompts') }}
),

prompts as (
    select
        shown.*,
        shuffled.place,
        shuffled.is_sampled,
        humans.answer is null and questions.has_column as was_skipped
    from shown
    inner join shuffled using (study, respondent_id)
    inner join {{ ref('stg_questions') }} as questions
        on shown.study = questions.study
            and shown.item['outcome'] = questions.outcome
            and shown.item['claim'] is not distinct from questions.claim
    left join {{ ref('stg_human_answers') }} as humans
        on shown.study = humans.study
            and shown.respondent_id = humans.respondent_id
            and shown.item['outcome'] = humans.outcome
            and shown.item['claim'] is not distinct from humans.claim
)

select
    study,
    passes.arm,
    passes.arm_position,
    passes.model,
    prompts.respondent_id,
    prompts.item,
    passes.replicate,
    {{ request_id(
        'passes.identity_hash', 'prompts.prompt_id', 'passes.replicate', 'prompts.respondent_id'
    ) }} as request_id,
    prompts.prompt_id,
    prompts.prompt_characters
from prompts
inner join passes using (study, format, is_cot, asked)
where (passes.sample is null or prompts.place <= passes.sample)
    and not (prompts.was_skipped and passes.is_answered_only)
    -- An experiment on the profile gives no estimate, so it has no use for further profiles.
    and (prompts.is_sampled or passes.experiment is null)
