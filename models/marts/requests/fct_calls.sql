with

parsed as (
    select
        study,
        request_id,
        sequence,
        arm,
        status
    from {{ ref('int_survey_replies') }}
    union all
    select
        study,
        request_id,
        sequence,
        arm,
        status
    from {{ ref('int_tracing_replies') }}
)

select
    study,
    request_id,
    (row_number() over (partition by study, request_id order by sequence))::int as attempt,
    replies.kind,
    coalesce(parsed.arm, replies.arm) as arm,
    parsed.status is null as is_stale,
    coalesce(parsed.status, {{ call_fault('replies') }}, 'stale') as status,
    replies.served_model,
    replies.asked_at,
    replies.token_limit,
    replies.input_tokens,
    replies.cached_tokens,
    replies.output_tokens,
    replies.reasoning_tokens,
    replies.cost_usd,
    replies.is_batch,
    replies.error,
    replies.is_permanent
from {{ ref('stg_replies') }} as replies
left join parsed using (study, request_id, sequence)
