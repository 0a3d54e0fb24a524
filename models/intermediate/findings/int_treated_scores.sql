with

scores as (
    select * from {{ ref('fct_scores') }}
    where condition is not null
),

levels as (
    select
        study,
        scores.arm,
        scores.outcome,
        scores.respondent_id,
        scores.condition,
        respondents.weight,
        sum(scores.score * respondents.weight) over own / sum(respondents.weight) over own as level
    from scores
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    window own as (partition by study, scores.arm, scores.outcome)
),

-- Where a member answers less in one condition, the mix of members would pass for an effect.
mixes as (
    select
        study,
        arm,
        outcome,
        respondent_id,
        condition,
        avg(level) - sum(avg(level * weight)) over own / sum(avg(weight)) over own as mix
    from ({{ pooled('levels') }})
    group by study, arm, outcome, respondent_id, condition
    window own as (partition by study, arm, outcome)
)

select  -- noqa: AM04
    scores.* replace ({{ steady('scores.score - ' ~ steady('mixes.mix')) }} as score),
    comparisons.* exclude (study, arm, respondent_id, outcome, condition) replace (
        {{ steady('comparisons.simulated_score - ' ~ steady('mixes.mix')) }} as simulated_score
    )
from scores
inner join mixes using (study, arm, outcome, respondent_id, condition)
left join {{ ref('fct_comparisons') }} as comparisons
    using (study, arm, outcome, respondent_id, condition)
