{% macro same_series(left, right) -%}
    ({{ left }}.study = {{ right }}.study and {{ left }}.arm = {{ right }}.arm and {{ left }}.outcome = {{ right }}.outcome)
{%- endmacro %}

{# Adding zero turns -0.00 into 0.00. #}
{% macro figure(number, digits=2) -%}
    printf('%.{{ digits }}f', round({{ number }}, {{ digits }}) + 0.0)
{%- endmacro %}

{# A verdict's estimate, with its interval where it has one and the margin that it was held to. #}
{% macro judged_figure(digits=2) -%}
    ({{ figure('estimate', digits) }} || concat(
        ' (',
        '95% interval ' || {{ figure('ci_low', digits) }} || ' to ' || {{ figure('ci_high', digits) }} || ', ',
        'margin ', margin, ')'
    ))
{%- endmacro %}
