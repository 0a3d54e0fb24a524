with

-- A reply that answers any of its items is kept, and not bought again.
parsed as (
    select
        study,
        request_id,
        sequence,
        arm,
        if(bool_or(status = 'answered'), 'answered', max(status)) as status
    from {{ ref('int_survey_replies') }}
    group by study, request_id, sequence, arm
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
    coalesce(parsed.status, nullif(endings.status, 'invalid'), 'stale') as status,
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
    replies.is_permanent and rejection_runs.sequence is null as is_permanent,
    case
        -- Format 1's queries lost their first word.
        when replies.kind = 'trace' then replies.version = 1 and replies.error is null
        when parsed.status is null or parsed.status != 'invalid' then false
        when replies.version > 1 then coalesce(replies.read_as = 'answered', false)
        -- Format 1 did not note its reading, but took no reply for an answer without one of these.
        else replies.kind = 'survey' and regexp_matches(concat(replies.content), '(?i)\d|answer')
    end as is_outdated
from {{ ref('stg_replies') }} as replies
left join parsed using (study, request_id, sequence)
left join {{ ref('int_rejection_runs') }} as rejection_runs using (study, request_id, sequence)
left join {{ ref('int_readings') }} as endings
    on if(parsed.status is null, {{ reading_id(replies='replies') }}, null) = endings.reading_id
