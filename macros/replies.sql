{# What every kind of reply shares, whatever was asked. #}

{# Why a call gave nothing to read, or null if it gave something. #}
{% macro call_fault(replies) -%}
    case
        when {{ replies }}.error is not null then 'failed'
        when trim({{ replies }}.refusal) != '' or {{ replies }}.finish_reason = 'content_filter' then 'refused'
        when {{ replies }}.finish_reason in ('length', 'max_tokens', 'model_length') then 'truncated'
        when {{ replies }}.finish_reason in ('error', 'abort', 'aborted', 'insufficient_system_resource') then 'failed'
    end
{%- endmacro %}

{% macro thinking_tag(slash) -%}
    <{{ slash }}(?:think|thinking|thought|reasoning)>
{%- endmacro %}

{#
    A reply without its thinking and code fences. Text before a lone closing tag or after a lone
    opening one is thinking too, unless the tag is merely stuck to a whole JSON object.
#}
{% macro visible_text(content) -%}
    trim(regexp_replace(
        case
            when not contains({{ content }}, '<') then {{ content }}
            when len(regexp_extract_all({{ content }}, '(?i){{ thinking_tag("/?") }}')) = 1
                and regexp_full_match({{ content }}, '(?is)\s*(?:{{ thinking_tag("") }})?\s*\{[^{}]*\}\s*(?:{{ thinking_tag("/") }})?\s*')
                then regexp_replace({{ content }}, '(?i){{ thinking_tag("/?") }}', '')
            else regexp_replace(
                regexp_replace({{ content }}, '(?is){{ thinking_tag("") }}.*?{{ thinking_tag("/") }}', e'\n', 'g'),
                '(?is)^.*{{ thinking_tag("/") }}|{{ thinking_tag("") }}.*$', '', 'g'
            )
        end,
        '(?i)```(?:json|python|text)?', ' ', 'g'
    ), e' \t\r\n' || chr(160) || chr(65279))
{%- endmacro %}

{# The text of a JSON string, or the text as it stands if it is no valid one. #}
{% macro unquoted(text) -%}
    if(starts_with({{ text }}, '"') and json_valid({{ text }}), try({{ text }} ->> '$'), {{ text }})
{%- endmacro %}

{# The reasoning inside a reply: between thinking tags, or else in its JSON. #}
{% macro inline_reasoning(content) -%}
    nullif(trim(case
        when regexp_matches({{ content }}, '(?i){{ thinking_tag("/") }}')
            then regexp_replace({{ content }}, '(?is){{ thinking_tag("") }}|{{ thinking_tag("/") }}.*$', '', 'g')
        when json_valid({{ content }}) then try({{ content }} ->> '$.reasoning')
        else {{ unquoted("regexp_extract(" ~ content ~ ", '(?is)\"reasoning\"\\s*:\\s*(\"(?:[^\"\\\\]|\\\\.)*\")', 1)") }}
    end, e' \t\r\n'), '')
{%- endmacro %}
