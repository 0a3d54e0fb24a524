{# A code exactly: 3 rather than 3.0. #}
{% macro code_text(code) -%}
    regexp_replace(({{ code }} + 0.0)::varchar, '\.0$', '')
{%- endmacro %}

{# A measurement as a person would write it: two decimals, or two digits if it is tiny. #}
{% macro number_text(number) -%}
    {{ code_text('if(abs(' ~ number ~ ') < 0.1, printf(\'%.2g\', ' ~ number ~ ')::double, round(' ~ number ~ ', 2))') }}
{%- endmacro %}

{% macro label_from_key(key) -%}
    (upper(left({{ key }}, 1)) || replace(substr({{ key }}, 2), '_', ' '))
{%- endmacro %}

{# An answer in a profile: its label, or else the number and the scale that it lies on. #}
{% macro answer_text(answers, scales) -%}
    coalesce({{ answers }}.label, concat({{ number_text(answers ~ '.code') }}, {{ scales }}.answer_note))
{%- endmacro %}

{# Fills {placeholders} in one pass, so that braces in the inserted text stay text. #}
{% macro fill_template(template, fillers) -%}
    array_to_string([
        case part
        {%- for name, filler in fillers.items() %}
            when '{{ "{" ~ name ~ "}" }}' then {{ filler }}
        {%- endfor %}
            else part
        end
        for part in regexp_extract_all({{ template }}, '\{[a-z_]+\}|[^{]+|\{')
    ], '')
{%- endmacro %}

{% macro survey_message(questions, profiles) -%}
    ({{ questions }}.before_profile || {{ profiles }}.profile || {{ questions }}.after_profile)
{%- endmacro %}
