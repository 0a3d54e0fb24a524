with

replies as (
    select
        study,
        item_replies.request_id,
        item_replies.sequence,
        item_replies.item,
        item_replies.arm,
        item_replies.clean_answer,
        item_replies.reading_id,
        coalesce(
            nullif(trim(item_replies.reasoning), ''),
            {{ inline_reasoning('item_replies.whole_content', "models.reasoning != 'none'") }}
        ) as reasoning
    from ({{ item_replies() }}) as item_replies
    inner join {{ ref('stg_models') }} as models using (study, model)
    where models.role = 'respondent'
)

select
    replies.study,
    replies.request_id,
    replies.sequence,
    replies.item,
    replies.arm,
    if(replies.clean_answer is null, readings.status, 'answered') as status,
    coalesce(replies.clean_answer, readings.answer) as answer,
    replies.reasoning
from replies
left join {{ ref('int_readings') }} as readings using (reading_id)
