with

own as (
    select
        study,
        arm,
        respondent_id,
        outcome,
        avg(score) as score
    from {{ ref('int_claim_scores') }}
    group by study, arm, respondent_id, outcome
)

select
    study,
    arm,
    respondent_id,
    outcome,
    {{ steady('score') }} as score
from own
union all
select
    own.study,
    members.arm,
    own.respondent_id,
    own.outcome,
    {{ steady_mean('own.score') }} as score
from own
inner join {{ ref('dim_ensemble_members') }} as members
    on own.study = members.study and own.arm = members.member_arm
group by own.study, members.arm, own.respondent_id, own.outcome
