with

scores as (
    select
        *,
        arm as member_arm
    from {{ ref('fct_scores') }}
    where condition is not null
),

members as (
    select
        *,
        score - avg(score) over answer as above_all,
        count(*) over answer as answering
    from ({{ pooled('scores') }})
    window answer as (partition by study, arm, outcome, respondent_id, condition)
),

fullest as (
    select * from members
    qualify answering = max(answering) over (partition by study, arm, outcome)
),

-- How far above its ensemble each member answers, for the same people in the same condition.
levels as (
    select
        study,
        arm,
        outcome,
        member_arm,
        avg(above_all) as level
    from fullest
    group by study, arm, outcome, member_arm
),

-- Where a member answers less in one condition, the mix of members would pass for an effect.
mixes as (
    select
        study,
        arm,
        outcome,
        members.respondent_id,
        members.condition,
        {{ steady_mean('coalesce(levels.level, 0)') }} as mix
    from members
    left join levels using (study, arm, outcome, member_arm)
    group by study, arm, outcome, members.respondent_id, members.condition
)

select
    scores.* exclude (member_arm) replace (  -- noqa: AM04, RF02
        {{ steady('scores.score - mixes.mix') }} as score
    ),
    comparisons.* exclude (study, arm, respondent_id, outcome, condition) replace (  -- noqa: RF02
        {{ steady('comparisons.simulated_score - mixes.mix') }} as simulated_score
    )
from scores
inner join mixes using (study, arm, outcome, respondent_id, condition)
left join {{ ref('fct_comparisons') }} as comparisons
    using (study, arm, outcome, respondent_id, condition)
