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
    (?:<{{ slash }}(?:\w+:)?(?:think|thinking|thought|reasoning)>|\[{{ slash }}think\]|◁{{ slash }}think▷
    {%- for channel in {'': ['analysis'], '/': ['final'], '/?': ['analysis', 'final']}[slash] -%}
        |<\|channel\|>{{ channel }}<\|message\|>
    {%- endfor %})
{%- endmacro %}

{#
    A reply without its thinking, code fences and control tokens. Text before a lone closing tag or after a lone
    opening one is thinking too, unless the tag is merely stuck to a whole JSON object.
#}
{% macro visible_text(content) -%}
    trim(regexp_replace(
        case
            when not regexp_matches({{ content }}, '(?i){{ thinking_tag("/?") }}') then {{ content }}
            when len(regexp_extract_all({{ content }}, '(?i){{ thinking_tag("/?") }}')) = 1
                and regexp_full_match({{ content }}, '(?is)\s*(?:{{ thinking_tag("") }})?\s*\{[^{}]*\}\s*(?:{{ thinking_tag("/") }})?\s*')
                then regexp_replace({{ content }}, '(?i){{ thinking_tag("/?") }}', '')
            else regexp_replace(
                regexp_replace({{ content }}, '(?is){{ thinking_tag("") }}.*?{{ thinking_tag("/") }}', e'\n', 'g'),
                '(?is)^.*{{ thinking_tag("/") }}|{{ thinking_tag("") }}.*$', '', 'g'
            )
        end,
        '(?i)```(?:json|python|text)?|</?answer>|</s>|<\|\w+\|>', ' ', 'g'
    ), e' \t\r\n' || chr(160) || chr(65279))
{%- endmacro %}

{# The text of a JSON string, or the text as it stands if it is no valid one. #}
{% macro unquoted(text) -%}
    if(starts_with({{ text }}, '"') and json_valid({{ text }}), try({{ text }} ->> '$'), {{ text }})
{%- endmacro %}

{#
    The reasoning inside a reply: between thinking tags, or in its JSON, even where that is a Python
    dict or has bare quotes. From a model that was asked to reason, prose before the JSON counts too.
#}
{% macro inline_reasoning(content, was_asked='false') -%}
    nullif(trim(case
        when regexp_matches({{ content }}, '(?i){{ thinking_tag("/") }}')
            then regexp_replace({{ content }}, '(?is){{ thinking_tag("") }}|{{ thinking_tag("/") }}.*$', '', 'g')
        when json_valid({{ content }}) and contains({{ content }}, '"reasoning"')
            then try({{ content }} ->> '$.reasoning')
        when regexp_matches({{ content }}, '(?i)reasoning["'']\s*:') then regexp_replace(
            {% set value -%}
                regexp_extract({{ content }}, '(?is)reasoning["'']\s*:\s*(["''].*?["''])\s*(?:,\s*["'']answer["'']\s*:|\})', 1)
            {%- endset -%}
            {{ unquoted(value) }}, '(?s)^["''](.*)["'']$', '\1'
        )
        when {{ was_asked }} then regexp_extract({{ content }}, '^([^{]*[.!?。])[^{]*\{', 1)
    end, e' \t\r\n'), '')
{%- endmacro %}
