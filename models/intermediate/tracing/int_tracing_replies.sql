select
    study,
    request_id,
    replies.sequence,
    calls.kind,
    calls.arm,
    calls.item_id,
    readings.status,
    readings.names
from {{ ref('stg_replies') }} as replies
inner join {{ ref('int_tracing_calls') }} as calls using (study, request_id)
inner join {{ ref('int_readings') }} as readings
    on {{ reading_id(content='replies.content', replies='replies') }} = readings.reading_id
where replies.kind != 'survey'
