{# Float sums depend on row order. Rounding keeps ties tied and prompts unchanged. #}
{% macro steady(value) -%}
    round({{ value }}, 12)
{%- endmacro %}

{% macro steady_mean(value) -%}
    {{ steady('avg(' ~ value ~ ')') }}
{%- endmacro %}
