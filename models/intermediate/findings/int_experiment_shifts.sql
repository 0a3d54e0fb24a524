with

experiments as (
    select * from {{ ref('dim_arms') }}
    where experiment in ('omit', 'swap')
),

answers as (select * from {{ ref('int_answer_values') }}),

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
        answers.respondent_id,
        answers.outcome,
        sum(answers.value * answers.probability) filter (where askings.role = 'base') as base,
        sum(answers.value * answers.probability) filter (where askings.role = 'changed') as changed,
        sum(answers.value * answers.probability) filter (where askings.role = 'repeat') as repeated
    from askings
    inner join answers on askings.study = answers.study and askings.answering_arm = answers.arm
    where answers.replicate = 1 or askings.role = 'repeat'
    group by
        askings.study,
        askings.arm,
        askings.block,
        answers.respondent_id,
        answers.outcome,
        answers.claim,
        answers.condition
    -- A swap with an equal block leaves the prompt, and so the call, as it was: no experiment.
    having count(distinct answers.request_id) = 3
)

select
    study,
    arm,
    block,
    respondent_id,
    outcome,
    {{ steady_mean('abs(changed - base)') }} as shift,
    {{ steady_mean('abs(repeated - base)') }} as repeat_shift,
    {{ steady_mean('(base + repeated) / 2 - changed') }} as move
from questions
group by study, arm, block, respondent_id, outcome
