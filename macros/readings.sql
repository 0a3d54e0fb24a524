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

{# The same for a reply in the journal, whose call must also have ended as usual. #}
{% macro clean_journal_answer(replies, scales) -%}
    case when {{ replies }}.error is null and {{ replies }}.refusal is null and coalesce({{ replies }}.finish_reason, 'stop') = 'stop'
        then {{ clean_answer(replies ~ '.content', scales) }}
    end
{%- endmacro %}

{# Names everything that a reading depends on. Give `replies` for a reply in the journal. #}
{% macro reading_id(study='null', outcome='null', content='null', replies=none) -%}
    md5(to_json([
        {{ study }}, {{ outcome }}, {{ content }}
        {%- if replies %}, {{ replies }}.kind, {{ replies }}.refusal, {{ replies }}.finish_reason, {{ replies }}.error{% endif %}
    ]::varchar[]))
{%- endmacro %}
