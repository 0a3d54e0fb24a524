{# Finds the reasoning in a reply, for tracing. #}

{% macro thinking_tag(slash) -%}
    (?:<{{ slash }}(?:\w+:)?(?:think|thinking|thought|reasoning)>|\[{{ slash }}think\]|◁{{ slash }}think▷|<\|channel\|>{{ 'final' if slash else 'analysis' }}<\|message\|>)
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
