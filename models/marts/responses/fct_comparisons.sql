with

claim_scores as (select * from {{ ref('int_claim_scores') }}),

own as (
    select
        simulated.study,
        simulated.arm,
        simulated.respondent_id,
        simulated.outcome,
        avg(humans.score) as human_score,
        avg(simulated.score) as simulated_score,
        count(*) as claims,
        1 / avg(1 / simulated.answers) as answers_averaged
    from claim_scores as simulated
    inner join claim_scores as humans
        on simulated.study = humans.study
            and simulated.respondent_id = humans.respondent_id
            and simulated.outcome = humans.outcome
            and simulated.claim is not distinct from humans.claim
    where humans.arm = 'human' and simulated.arm != 'human'
    group by simulated.study, simulated.arm, simulated.respondent_id, simulated.outcome
),

-- Both sides are averaged over the members, so each claim weighs the same in both.
ensembles as (
    select
        own.study,
        members.arm,
        own.respondent_id,
        own.outcome,
        avg(own.human_score) as human_score,
        avg(own.simulated_score) as simulated_score,
        max(own.claims) as claims,
        count(*) / avg(1 / own.answers_averaged) as answers_averaged
    from own
    inner join {{ ref('dim_ensemble_members') }} as members
        on own.study = members.study and own.arm = members.member_arm
    group by own.study, members.arm, own.respondent_id, own.outcome
),

comparisons as (
    select * from own
    union all
    select * from ensembles
)

select
    study,
    arm,
    respondent_id,
    outcome,
    {{ steady('human_score') }} as human_score,
    {{ steady('simulated_score') }} as simulated_score,
    claims::int as claims,
    {{ steady('answers_averaged') }} as answers_averaged
from comparisons
