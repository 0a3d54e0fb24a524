{# One row per arm, question and respondent whom it is compared with: the human's answer and the
   arm's answers, from 0 to 1. A null claim is the score. Computing this anew takes far less memory
   than keeping it. #}
{% macro compared_answers() -%}
    select
        study,
        masses.arm,
        outcome,
        claim,
        respondent_id,
        any_value(humans.value) as human,
        flatten(list(repeat([masses.value], round(masses.mass * masses.answers)::int))) as simulated
    from {{ ref('int_masses') }} as masses
    semi join (from {{ ref('dim_arms') }} where kind != 'experiment') using (study, arm)
    inner join {{ ref('int_masses') }} as humans using (study, respondent_id, outcome, claim)
    where humans.arm = 'human'
    group by all
    union all
    select study, arm, outcome, null, respondent_id, human_score, [simulated_score]
    from {{ ref('fct_comparisons') }}
    semi join (from {{ ref('dim_arms') }} where kind != 'experiment') using (study, arm)
    union all
    select study, arm, outcome, null, respondent_id, score, [score]
    from {{ ref('fct_scores') }}
    where arm = 'human'
{%- endmacro %}

{% macro same_question(left, right) -%}
    ({{ left }}.study = {{ right }}.study and {{ left }}.outcome = {{ right }}.outcome and {{ left }}.claim is not distinct from {{ right }}.claim)
{%- endmacro %}
