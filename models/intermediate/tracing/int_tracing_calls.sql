with

prompts as (
    select
        study,
        kind,
        item_id,
        sample_rank,
        {{ prompt_id('system_message', 'user_message') }} as prompt_id,
        (length(system_message) + length(user_message))::int as prompt_characters
    from {{ ref('int_tracing_prompts') }}
),

-- Two annotators with the same settings are asked apart, or they would agree by construction.
annotators as (
    select
        *,
        (row_number() over (partition by study, identity_hash order by position))::int as replicate
    from {{ ref('int_models') }}
    where role = 'annotator'
)

select
    study,
    prompts.kind,
    prompts.item_id,
    prompts.prompt_id,
    prompts.prompt_characters,
    {{ request_id(
        'annotators.identity_hash', 'prompts.prompt_id', 'annotators.replicate', 'prompts.item_id'
    ) }} as request_id,
    annotators.model as arm,
    annotators.model,
    annotators.replicate,
    annotators.max_attempts,
    annotators.token_limit
from prompts
inner join annotators using (study)
where prompts.kind != 'trace' and coalesce(prompts.sample_rank <= annotators.sample, true)

union all by name

select
    study,
    kind,
    item_id,
    prompt_id,
    prompt_characters,
    item_id as request_id,
    'olmotrace' as arm,
    1 as replicate,
    3 as max_attempts
from prompts
where kind = 'trace'
