with

models as (select * from {{ ref('stg_models') }}),

-- Within one file, an arm's calls all went to one model with one set of settings.
arms as (
    select
        study,
        journal_file,
        kind,
        arm,
        any_value(identity) as identity,
        any_value(served_model) as served_model,
        min({
            'request_id': request_id,
            'prompt_id': prompt_id,
            'replicate': replicate,
            'respondent_id': respondent_id
        }) as sample_call,
        bool_or(
            reasoning_tokens > 0
            or trim(reasoning) != ''
            or (contains(content, 'think>') and regexp_matches(content, '[^\s>]\s*</think>'))
            or starts_with(content, '<think>') and finish_reason = 'length'
            -- Tokens that were billed and never shown.
            or (finish_reason = 'length' and output_tokens > 0 and coalesce(content, '') = '')
        ) as has_thought,
        max(cost_usd * if(is_batch, 2, 1)) as dearest_call_usd,
        max(output_tokens) as most_output_tokens
    from {{ ref('stg_replies') }}
    where kind != 'trace'
    group by study, journal_file, kind, arm
),

pairs as (
    select
        arms.* exclude (arms.sample_call),
        models.model,
        models.role,
        models.model = {{ model_of_arm('arms.kind', 'arms.arm') }} as is_same_key,
        -- Format 1 did not store the identity, but a survey request's id is a hash of it.
        coalesce(
            arms.identity = models.identity,
            arms.sample_call['request_id'] = {{ request_id(
                'models.identity_hash',
                "arms.sample_call['prompt_id']",
                "arms.sample_call['replicate']",
                "arms.sample_call['respondent_id']"
            ) }},
            is_same_key
        ) as is_same_identity,
        starts_with(arms.served_model, models.model_name) as is_same_name
    from arms
    inner join models
        on arms.study = models.study and (arms.kind = 'survey') = (models.role = 'respondent')
)

select * exclude (is_same_key, is_same_name, served_model) from pairs  -- noqa: AM04
window candidates as (partition by study, journal_file, kind, arm)
-- If its key and its settings have both been edited, a model is still known by its name.
qualify is_same_identity
    or is_same_key
    or (is_same_name and not bool_or(is_same_identity or is_same_key) over candidates)
