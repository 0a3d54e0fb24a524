{# One row per arm, question and respondent whom it is compared with: the human's answer and the
   arm's answers, from 0 to 1. A null claim is the score. On a claim, an ensemble stands for its
   members' pooled answers. Computing this anew takes far less memory than keeping it. #}
{% macro compared_answers() -%}
    select
        arms.study,
        arms.arm,
        answers.outcome,
        answers.claim,
        answers.respondent_id,
        any_value((humans.answer - outcomes.low) / (outcomes.high - outcomes.low)) as human,
        list((answers.answer - outcomes.low) / (outcomes.high - outcomes.low)) as simulated
    from {{ ref('dim_arms') }} as arms
    left join {{ ref('dim_ensemble_members') }} as members
        on arms.study = members.study and arms.arm = members.arm
    inner join {{ ref('fct_responses') }} as answers
        on arms.study = answers.study and coalesce(members.member_arm, arms.arm) = answers.arm
    inner join {{ ref('fct_responses') }} as humans
        on answers.study = humans.study
            and humans.arm = 'human'
            and answers.respondent_id = humans.respondent_id
            and answers.outcome = humans.outcome
            and answers.claim = humans.claim
    inner join {{ ref('dim_outcomes') }} as outcomes
        on answers.study = outcomes.study and answers.outcome = outcomes.outcome
    where arms.kind != 'experiment' and answers.answer is not null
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
