with

sides as (
    select
        study,
        arm,
        outcome,
        score,
        centred_score,
        true as is_own
    from {{ ref('fct_scores') }}
    union all by name
    select
        study,
        arm,
        outcome,
        human_score as score,
        centred_human_score as centred_score,
        false as is_own
    from {{ ref('fct_comparisons') }}
),

-- What centring takes out of a score is the doing of which claims, or members, it averages.
mixed as (
    select
        study,
        arm,
        outcome
    from sides
    group by study, arm, outcome, is_own
    having var_pop(score - centred_score) > 0.01 * var_pop(score) + 1e-12
)

select distinct * from mixed
