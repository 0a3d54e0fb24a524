with

experiments as (
    select * from {{ ref('dim_arms') }}
    where experiment in ('omit', 'swap')
),

responses as (select * from {{ ref('fct_responses') }}),

outcomes as (select * from {{ ref('dim_outcomes') }}),

askings as (
    select
        study,
        arm,
        experiment_block as block,
        unnest(['changed', 'base', 'repeat']) as role,
        unnest([arm, base_arm, repeat_arm]) as answering_arm
    from experiments
),

questions as (
    select
        askings.study,
        askings.arm,
        askings.block,
        responses.respondent_id,
        responses.outcome,
        max(if(askings.role = 'base', responses.answer, null)) as base,
        max(if(askings.role = 'changed', responses.answer, null)) as changed,
        max(if(askings.role = 'repeat', responses.answer, null)) as repeated
    from askings
    inner join responses
        on askings.study = responses.study and askings.answering_arm = responses.arm
    where responses.replicate = 1 or askings.role = 'repeat'
    group by
        askings.study,
        askings.arm,
        askings.block,
        responses.respondent_id,
        responses.outcome,
        responses.claim
    -- A swap with an equal block leaves the prompt, and so the call, as it was: no experiment.
    having count(responses.answer) = 3 and count(distinct responses.request_id) = 3
)

select
    study,
    questions.arm,
    questions.block,
    questions.respondent_id,
    outcome,
    {{ steady_mean('abs(changed - base) / (high - low)') }} as shift,
    {{ steady_mean('abs(repeated - base) / (high - low)') }} as repeat_shift,
    {{ steady_mean('((base + repeated) / 2 - changed) / (high - low)') }} as move
from questions
inner join outcomes using (study, outcome)
group by study, questions.arm, questions.block, questions.respondent_id, outcome
