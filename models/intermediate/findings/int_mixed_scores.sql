with

sides as (
    select
        study,
        arm,
        outcome,
        condition,
        score,
        centred_score,
        true as is_own
    from {{ ref('fct_scores') }}
    union all by name
    select
        study,
        arm,
        outcome,
        condition,
        human_score as score,
        centred_human_score as centred_score,
        false as is_own
    from {{ ref('fct_comparisons') }}
),

-- Within a condition, centring takes out the doing of which claims, or members, a score averages.
conditions as (
    select
        study,
        arm,
        outcome,
        is_own,
        count(*) as people,
        var_pop(score - centred_score) as taken_out,
        var_pop(score) as whole
    from sides
    group by study, arm, outcome, is_own, condition
)

select
    study,
    arm,
    outcome
from conditions
group by study, arm, outcome, is_own
having weighted_avg(taken_out, people) > 0.01 * weighted_avg(whole, people) + 1e-12

union

-- Probabilities rank in a finer order than any answer could.
select
    study,
    arm,
    outcome
from {{ ref('fct_comparisons') }}
where draw_variance > 0
