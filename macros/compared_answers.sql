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
    where humans.arm = 'human' and masses.condition is not distinct from humans.condition
    union all
    -- A probability is no answer, so the masses of a single question stand for its score.
    select
        scores.study, scores.arm, scores.outcome, null, scores.respondent_id, scores.human_score,
        coalesce(masses.value, scores.simulated_score), coalesce(masses.mass, 1)
    from {{ ref('fct_comparisons') }} as scores
    semi join (from {{ ref('dim_arms') }} where kind != 'experiment') using (study, arm)
    left join (from {{ ref('int_masses') }} where claim is null) as masses
        on {{ same_series('scores', 'masses') }}
            and masses.respondent_id = if(scores.draw_variance > 0, scores.respondent_id, null)
    union all
    select study, arm, outcome, null, respondent_id, score, score, 1
    from {{ ref('fct_scores') }}
    where arm = 'human'
{%- endmacro %}

{% macro same_question(left, right) -%}
    ({{ left }}.study = {{ right }}.study and {{ left }}.outcome = {{ right }}.outcome and {{ left }}.claim is not distinct from {{ right }}.claim)
{%- endmacro %}

{% macro same_item(left, right) -%}
    ({{ same_question(left, right) }} and {{ left }}.condition is not distinct from {{ right }}.condition)
{%- endmacro %}
