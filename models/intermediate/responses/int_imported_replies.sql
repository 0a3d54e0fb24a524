with

replies as (
    select
        imported.*,
        {{ clean_answer('imported.content', 'scales') }} as clean_answer
    from {{ ref('stg_imported_answers') }} as imported
    inner join {{ ref('int_scales') }} as scales
        on imported.study = scales.study
            and scales.owner_kind = 'outcome'
            and imported.outcome = scales.owner
),

keyed as (
    select
        * exclude (content, reasoning),
        if(clean_answer is null, {{ reading_id('study', 'outcome', 'content') }}, null)
            as reading_id,
        coalesce(reasoning, {{ inline_reasoning('content') }}) as reasoning
    from replies
)

select
    keyed.study,
    keyed.arm,
    keyed.respondent_id,
    keyed.outcome,
    keyed.claim,
    keyed.replicate,
    coalesce(keyed.clean_answer, readings.answer) as answer,
    if(keyed.clean_answer is null, readings.status, 'answered') as status,
    keyed.reasoning
from keyed
left join {{ ref('int_readings') }} as readings using (reading_id)
