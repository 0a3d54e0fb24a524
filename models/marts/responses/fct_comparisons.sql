with

masses as not materialized (select * from {{ ref('int_masses') }}),

-- A human's answer is one value, and the simulated masses of each claim sum to 1.
pairs as not materialized (
    select
        simulated.*,
        humans.value as human
    from masses as simulated
    inner join masses as humans
        on {{ same_item('simulated', 'humans') }}
            and simulated.respondent_id = humans.respondent_id
    where humans.arm = 'human' and simulated.arm != 'human'
),

asked_together as (
    select
        study,
        arm
    from {{ ref('int_pooled_arms') }}
    where asked = 'together'
),

claim_means as (
    select
        study,
        pairs.arm,
        pairs.outcome,
        pairs.claim,
        pairs.condition,
        weighted_avg(pairs.human, pairs.mass * respondents.weight) as human,
        weighted_avg(pairs.value, pairs.mass * respondents.weight) as value
    from pairs
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    group by study, pairs.arm, pairs.outcome, pairs.claim, pairs.condition
),

own as (
    select
        pairs.study,
        pairs.arm,
        pairs.respondent_id,
        pairs.outcome,
        pairs.condition,
        weighted_avg(pairs.human, pairs.mass) as human_score,
        weighted_avg(pairs.value, pairs.mass) as simulated_score,
        weighted_avg(pairs.human - claim_means.human, pairs.mass) as centred_human_score,
        weighted_avg(pairs.value - claim_means.value, pairs.mass) as centred_simulated_score,
        round(sum(pairs.mass)) as claims,
        weighted_avg(1 / pairs.answers, pairs.mass) as noise,
        coalesce(sum(draws.draw_variance * pairs.mass), 0) / pow(claims, 2) as draw_variance,
        -- Draws from probabilities share nothing, however those were asked for.
        (pairs.study, pairs.arm) in (from asked_together)  -- noqa: RF02
        and count(draws.draw_variance) = 0 as is_together
    from pairs
    inner join claim_means
        on {{ same_item('pairs', 'claim_means') }} and pairs.arm = claim_means.arm
    left join {{ ref('int_draw_variances') }} as draws
        on {{ same_question('pairs', 'draws') }}
            and pairs.arm = draws.arm
            and pairs.respondent_id = draws.respondent_id
    group by pairs.study, pairs.arm, pairs.respondent_id, pairs.outcome, pairs.condition
)

-- Both sides are averaged over the members, so each claim weighs the same in both.
select
    study,
    arm,
    respondent_id,
    outcome,
    {{ steady_mean('human_score') }} as human_score,
    {{ steady_mean('simulated_score') }} as simulated_score,
    max(claims)::int as claims,
    {{ steady('count(*) / avg(noise)') }} as answers_averaged,
    {{ steady_mean('centred_human_score') }} as centred_human_score,
    {{ steady_mean('centred_simulated_score') }} as centred_simulated_score,
    {{ steady("weighted_avg(is_together::int, noise)") }} as together_share,
    condition,
    {{ steady('avg(draw_variance) / count(*)') }} as draw_variance
from ({{ pooled('own') }})
group by study, arm, respondent_id, outcome, condition
