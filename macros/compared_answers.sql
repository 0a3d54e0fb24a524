{# One row per arm, question, respondent whom it is compared with, and simulated value from 0 to 1,
   beside the human's. Each respondent's `mass` sums to 1. A null claim is the score. Computing this
   anew takes far less memory than keeping it. #}
{% macro compared_answers() -%}
    select
        study,
        masses.arm,
        outcome,
        claim,
        respondent_id,
        humans.value as human,
        masses.value as simulated,
        masses.mass
    from {{ ref('int_masses') }} as masses
    semi join (from {{ ref('dim_arms') }} where kind != 'experiment') using (study, arm)
    inner join {{ ref('int_masses') }} as humans using (study, respondent_id, outcome, claim)
    where humans.arm = 'human'
    union all
    select study, arm, outcome, null, respondent_id, human_score, simulated_score, 1
    from {{ ref('fct_comparisons') }}
    semi join (from {{ ref('dim_arms') }} where kind != 'experiment') using (study, arm)
    union all
    select study, arm, outcome, null, respondent_id, score, score, 1
    from {{ ref('fct_scores') }}
    where arm = 'human'
{%- endmacro %}

{% macro same_question(left, right) -%}
    ({{ left }}.study = {{ right }}.study and {{ left }}.outcome = {{ right }}.outcome and {{ left }}.claim is not distinct from {{ right }}.claim)
{%- endmacro %}
