{# The fewest respondents that a number in the report may describe. #}
{% macro smallest_group() -%}
    10
{%- endmacro %}
