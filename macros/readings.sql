{# Replies are read by the package respondiff.reading, through int_readings. SQL takes the plainest. #}

{#
    The answer in a bare number, or in JSON of just the form that was asked for, if it is on the
    scale. Null leaves the reply to int_readings.
#}
{% macro clean_answer(content, scales) -%}
    {%- set object -%}
        \s*(?:```json)?\s*\{\s*(?:"reasoning":\s*"(?:[^"\\]|\\.)*",\s*)?"answer": ?-?\d{1,9}\s{0,9}\}\s{0,9}(?:```)?\s{0,9}
    {%- endset -%}
    list_first([
        number
        for number in [try_cast(case
            when regexp_full_match({{ content }}, '-?\d{1,9}') then {{ content }}
            when {{ scales }}.allows_decimals and regexp_full_match({{ content }}, '-?\d+(?:\.\d+)?(?:e[+-]\d{1,3})?')
                then {{ content }}
            when regexp_full_match({{ content }}, '{{ object }}')
                then regexp_extract(right({{ content }}, 45), '(-?\d+)\D*$', 1)
        end as double) + 0.0]
        if if({{ scales }}.has_range, number between {{ scales }}.low and {{ scales }}.high, list_contains({{ scales }}.codes, number))
    ])
{%- endmacro %}

{#
    One row per reply to a planned survey call and item of that call. `content` is the part that
    answers the item. It has a `clean_answer` if the call ended as usual, or else a `reading_id`.
#}
{% macro item_replies() -%}
    select
        replies.*,
        case when replies.error is null and replies.refusal is null and coalesce(replies.finish_reason, 'stop') = 'stop'
            then {{ clean_answer('replies.content', 'scales') }}
        end as clean_answer,
        if(clean_answer is null, {{ reading_id('replies.study', 'replies.item.outcome', 'replies.content', 'replies') }}, null) as reading_id
    from (
        select
            journal.* exclude (arm, content),
            calls.arm,
            calls.model,
            prompts.item,
            journal.content as whole_content,
            if(prompts.item.number is null, journal.content, try(journal.content ->> ('$.answers.' || prompts.item.number)))
                as content
        from {{ ref('stg_replies') }} as journal
        inner join {{ ref('int_survey_calls') }} as calls using (study, request_id)
        inner join (select distinct study, prompt_id, unnest(items) as item from {{ ref('int_survey_prompts') }}) as prompts
            on calls.study = prompts.study and calls.prompt_id = prompts.prompt_id
    ) as replies
    inner join {{ ref('int_scales') }} as scales
        on replies.study = scales.study and scales.owner_kind = 'outcome' and replies.item.outcome = scales.owner
{%- endmacro %}

{# Names everything that a reading depends on. Give `replies` for a reply in the journal. #}
{% macro reading_id(study='null', outcome='null', content='null', replies=none) -%}
    md5(to_json([
        {{ study }}, {{ outcome }}, {{ content }}
        {%- if replies %}, {{ replies }}.kind, {{ replies }}.refusal, {{ replies }}.finish_reason, {{ replies }}.error{% endif %}
    ]::varchar[]))
{%- endmacro %}
