with

masses as not materialized (select * from {{ ref('int_masses') }}),

-- A human's answer is one value, and the simulated masses of each claim sum to 1.
own as (
    select
        simulated.study,
        simulated.arm,
        simulated.respondent_id,
        simulated.outcome,
        weighted_avg(humans.value, simulated.mass) as human_score,
        weighted_avg(simulated.value, simulated.mass) as simulated_score,
        round(sum(simulated.mass)) as claims,
        1 / weighted_avg(1 / simulated.answers, simulated.mass) as answers_averaged
    from masses as simulated
    inner join masses as humans
        on {{ same_question('simulated', 'humans') }}
            and simulated.respondent_id = humans.respondent_id
    where humans.arm = 'human' and simulated.arm != 'human'
    group by simulated.study, simulated.arm, simulated.respondent_id, simulated.outcome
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
    {{ steady('count(*) / avg(1 / answers_averaged)') }} as answers_averaged
from ({{ pooled('own') }})
group by study, arm, respondent_id, outcome
