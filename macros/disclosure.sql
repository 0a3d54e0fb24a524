{# The rule between the warehouse and whatever is published. docs/report.md states it in words. #}

{# The fewest respondents that a published number may describe. #}
{% macro smallest_group() -%}
    10
{%- endmacro %}

{# Some people, but too few to describe. `unsure` more of them may be absent from the figure. #}
{% macro is_few(people, unsure=0) -%}
    ({{ people }} > 0 and {{ people }} - ({{ unsure }}) < {{ smallest_group() }})
{%- endmacro %}

{# Most people gave one answer, and any figure would be about the few `others`. #}
{% macro is_nearly_constant(others, people) -%}
    ({{ others }} < least({{ smallest_group() }}, ({{ people }}) / 2))
{%- endmacro %}

{% macro disclosed_people(people) -%}
    if({{ people }} < {{ smallest_group() }}, null, round({{ people }}, -1))::bigint
{%- endmacro %}

{# One person moves a figure by at most reach / people. The step is the first of
   ... 0.1, 0.2, 0.5, 1 ... that is half as much again, and null for too few people. #}
{% macro disclosure_step(people, reach=1) -%}
    list_transform(
        [1.5 * coalesce(nullif({{ reach }}, 0), 1) / {{ disclosed_people(people) }}],
        lambda needed: list_min([
            digit * pow(10, floor(log10(needed))) for digit in [1, 2, 5, 10]
            if digit * pow(10, floor(log10(needed))) >= needed * (1 - 1e-9)
        ])
    )[1]
{%- endmacro %}

{% macro step_decimals(step) -%}
    (-floor(log10(least({{ step }}, 1)) + 1e-9))::int
{%- endmacro %}

{# The inner rounding keeps the order of a sum from deciding a tie. Adding zero removes -0. #}
{% macro disclosed(figure, step) -%}
    (round(round(round(({{ figure }}) / {{ step }}, 6)) * {{ step }}, {{ step_decimals(step) }}) + 0.0)
{%- endmacro %}

{# A count of answers, calls or tokens. One that would round to nothing is withheld instead. #}
{% macro disclosed_count(count, step) -%}
    if(
        {{ count }} = 0,
        0,
        nullif({{ disclosed(count, 'if(' ~ step ~ ' < 10, 10, ' ~ step ~ ')') }}, 0)
    )::bigint
{%- endmacro %}

{# An interval's end is set off from the rounded estimate, so its midpoint tells nothing more. #}
{% macro disclosed_end(end, estimate, shown_estimate, step) -%}
    {% set distance = '(' ~ end ~ ' - ' ~ estimate ~ ')' -%}
    {{ disclosed(
        shown_estimate ~ ' + sign(round(' ~ distance ~ ', 9)) * greatest(abs(' ~ distance ~ '), ' ~ step ~ ')',
        step
    ) }}
{%- endmacro %}

{# Likewise, but far enough off to hold the exact end, wherever in its step the estimate lies. #}
{% macro disclosed_outer_end(end, estimate, shown_estimate, step) -%}
    {% set distance = '(' ~ end ~ ' - ' ~ estimate ~ ')' -%}
    {{ disclosed(
        shown_estimate ~ ' + sign(round(' ~ distance ~ ', 9)) * (abs(' ~ distance ~ ') + ' ~ step ~ ')',
        step
    ) }}
{%- endmacro %}

{# An exact p would give back the estimate, so it is raised to the next round level. #}
{% macro disclosed_p(p_value, people) -%}
    list_min([
        level::double for level in if(
            {{ disclosed_people(people) }} < 100,
            [0.001, 0.01, 0.05, 1],
            [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1]
        )
        if level >= round({{ p_value }}, 12)
    ])
{%- endmacro %}

{# Where the cells that are not shown hold only a few people, the smallest shown cell goes too. #}
{% macro is_second_cell(is_shown, are_rest_few, partition, order) -%}
    ({{ is_shown }} and {{ are_rest_few }} and row_number() over (
        partition by {{ partition }} order by not {{ is_shown }}, {{ order }}
    ) = 1)
{%- endmacro %}

{# The rows of a table of counts, in `people`, and whether each `is_withheld`. Empty cells go with
   the small ones, or the gaps would show where those few are. #}
{% macro with_small_cells(cells, partition, name) -%}
    select
        * exclude (is_large, few_people),
        (not is_large and few_people > 0)
        or {{ is_second_cell('is_large', is_few('few_people'), partition, 'people, ' ~ name) }} as is_withheld
    from (
        select
            *,
            people >= {{ smallest_group() }} as is_large,
            sum(if(is_large, 0, people)) over (partition by {{ partition }}) as few_people
        from {{ cells }}
    )
{%- endmacro %}
