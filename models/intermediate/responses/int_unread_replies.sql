{{ config(materialized='view') }}

with

replies as not materialized (select * from {{ ref('stg_replies') }}),

scales as (
    select
        *,
        owner as outcome
    from {{ ref('int_scales') }}
    where owner_kind = 'outcome'
),

unread as (
    select
        reading_id,
        study,
        item['outcome'] as outcome,
        kind,
        content,
        refusal,
        finish_reason,
        error
    from ({{ item_replies() }})
    where clean_answer is null

    union all by name

    select
        {{ reading_id('study', 'outcome', 'imported.content') }} as reading_id,
        study,
        outcome,
        'survey' as kind,
        imported.content
    from {{ ref('stg_imported_answers') }} as imported
    inner join scales using (study, outcome)
    where {{ clean_answer('imported.content', 'scales') }} is null

    union all by name

    select
        {{ reading_id(content='content', replies='replies') }} as reading_id,
        kind,
        content,
        refusal,
        finish_reason,
        error
    from replies
    where kind != 'survey'

    union all by name

    -- Of a stale reply, only how its call ended can be read.
    select
        {{ reading_id(replies='endings') }} as reading_id,
        endings.*
    from (
        select distinct
            kind,
            refusal,
            finish_reason,
            error
        from replies
    ) as endings
)

select distinct on (reading_id) * from unread
