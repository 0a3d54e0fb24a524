with

replies as (
    select
        study,
        request_id,
        replies.sequence,
        calls.kind,
        calls.arm,
        calls.item_id,
        {{ call_fault('replies') }} as fault,
        if(calls.kind = 'trace', replies.content, {{ visible_text('replies.content') }}) as visible
    from {{ ref('stg_replies') }} as replies
    inner join {{ ref('int_tracing_calls') }} as calls using (study, request_id)
),

parsed as (
    select
        * exclude (visible),
        case
            when fault is not null then null
            when kind = 'mention' then {{ listed_names('visible') }}
            when kind = 'direction' then {{ given_direction('visible') }}
            when {{ traced_documents('visible') }} is not null then []
        end as names
    from replies
)

select
    study,
    request_id,
    sequence,
    kind,
    arm,
    item_id,
    coalesce(fault, if(names is null, 'invalid', 'answered')) as status,
    names
from parsed
