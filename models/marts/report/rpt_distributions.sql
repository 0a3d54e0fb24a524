with outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

questions as (
    select * from {{ ref('dim_questions') }}
),

arms as (
    select * from {{ ref('dim_arms') }}
    where kind in ('model', 'import', 'ensemble')
),

members as (
    select * from {{ ref('dim_ensemble_members') }}
),

answers as not materialized (
    select * from {{ ref('fct_responses') }}
    where answer is not null and claim is not null
),

comparisons as (
    select * from {{ ref('fct_comparisons') }}
),

findings as (
    select * from {{ ref('fct_findings') }}
    where metric = 'emd'
),

-- On a claim, an ensemble stands for its members' pooled answers. A null claim is the score.
-- Computing the pairs twice takes far less memory than keeping them.
pairs as not materialized (
    select
        arms.study,
        arms.arm,
        answers.outcome,
        answers.claim,
        answers.respondent_id,
        (humans.answer - outcomes.low) / (outcomes.high - outcomes.low) as human,
        (answers.answer - outcomes.low) / (outcomes.high - outcomes.low) as simulated
    from arms
    left join members on arms.study = members.study and arms.arm = members.arm
    inner join answers
        on arms.study = answers.study and coalesce(members.member_arm, arms.arm) = answers.arm
    inner join answers as humans
        on
            answers.study = humans.study
            and humans.arm = 'human'
            and answers.respondent_id = humans.respondent_id
            and answers.outcome = humans.outcome
            and answers.claim = humans.claim
    inner join outcomes on answers.study = outcomes.study and answers.outcome = outcomes.outcome
    union all
    select
        comparisons.study,
        comparisons.arm,
        comparisons.outcome,
        null as claim,
        comparisons.respondent_id,
        comparisons.human_score as human,
        comparisons.simulated_score as simulated
    from comparisons
    inner join arms on comparisons.study = arms.study and comparisons.arm = arms.arm
),

-- A bar for each point of a short scale, and for each possible score where those are few.
panels as (
    select
        pairs.study,
        pairs.arm,
        pairs.outcome,
        pairs.claim,
        outcomes.low,
        outcomes.high - outcomes.low as span,
        span * if(pairs.claim is null, outcomes.claims, 1) as lattice,
        cast(case
            when span != round(span) then 10
            when lattice <= 12 then lattice
            when span between 4 and 12 then span
            else 10
        end as int) as steps,
        count(*) as pair_count,
        count(distinct pairs.respondent_id) as respondents
    from pairs
    inner join outcomes on pairs.study = outcomes.study and pairs.outcome = outcomes.outcome
    group by all
    having count(distinct pairs.respondent_id) >= {{ smallest_group() }}
),

sides as (
    unpivot pairs on human, simulated into name side value score
),

bars as (
    select
        panels.study,
        panels.arm,
        panels.outcome,
        panels.claim,
        sides.side,
        round(sides.score * panels.steps) as bin,
        if(
            count(distinct sides.respondent_id) >= {{ smallest_group() }},
            count(*) / panels.pair_count,
            null
        ) as share
    from sides
    inner join panels
        on
            sides.study = panels.study
            and sides.arm = panels.arm
            and sides.outcome = panels.outcome
            and sides.claim is not distinct from panels.claim
    group by
        panels.study, panels.arm, panels.outcome, panels.claim, panels.pair_count, sides.side, bin
),

bins as (
    select
        *,
        unnest(generate_series(0, steps)) as bin
    from panels
)

select
    bins.study,
    bins.arm,
    bins.outcome,
    bins.claim,
    questions.claim_text,
    questions.position as panel,
    bins.low + bins.span * bins.bin / bins.steps as point,
    if(human.bin is null, 0, human.share) as human_share,
    if(simulated.bin is null, 0, simulated.share) as simulated_share,
    bins.respondents,
    findings.estimate as emd,
    findings.reference as noise_floor
from bins
{%- for side in ['human', 'simulated'] %}
    left join bars as {{ side }}
        on
            {{ side }}.side = '{{ side }}'
            and bins.study = {{ side }}.study
            and bins.arm = {{ side }}.arm
            and bins.outcome = {{ side }}.outcome
            and bins.claim is not distinct from {{ side }}.claim
            and bins.bin = {{ side }}.bin
{%- endfor %}
left join questions
    on
        bins.study = questions.study
        and bins.outcome = questions.outcome
        and bins.claim = questions.claim
left join findings
    on
        bins.study = findings.study
        and bins.arm = findings.arm
        and bins.outcome = findings.outcome
        and bins.claim is not distinct from findings.term
