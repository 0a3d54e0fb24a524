{# The rows of each arm's members, under that arm's name. An ordinary arm is its own one member. #}
{% macro pooled(rows) -%}
    select
        members.arm,
        member_rows.* exclude (arm)
    from {{ rows }} as member_rows
    inner join (
        select study, arm, unnest(members) as member_arm from {{ ref('int_pooled_arms') }}
    ) as members
        on member_rows.study = members.study and member_rows.arm = members.member_arm
{%- endmacro %}

{% macro arm_position() -%}
    (row_number() over (
        partition by study
        order by
            list_position(['human', 'model', 'import', 'ensemble', 'experiment'], kind), place, arm
    ))::int
{%- endmacro %}

{# The mass that each arm gives to each value of `column`, for each question. Each usable answer
   weighs one, whichever member or replicate gave it. #}
{% macro pooled_masses(answers, column) -%}
    {%- set question = 'study, arm, respondent_id, outcome, claim, condition' -%}
    select
        {{ question }},
        {{ column }},
        sum(probability) / sum(sum(probability)) over question as mass,
        round(sum(sum(probability)) over question)::int as answers
    from ({{ pooled(answers) }})
    group by {{ question }}, {{ column }}
    window question as (partition by {{ question }})
{%- endmacro %}
