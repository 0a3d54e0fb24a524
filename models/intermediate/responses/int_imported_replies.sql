with

replies as (
    select
        * exclude (reasoning),
        coalesce(reasoning, {{ inline_reasoning('content') }}) as reasoning
    from {{ ref('stg_imported_answers') }}
),

parsed as (
    {{ read_answers('replies') }}
)

select
    study,
    arm,
    respondent_id,
    outcome,
    claim,
    replicate,
    answer,
    if(answer is null, 'invalid', 'answered') as status,
    reasoning
from parsed
