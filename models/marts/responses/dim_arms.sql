with

arms as (select * from {{ ref('int_pooled_arms') }}),

answers as (
    select
        study,
        responses.arm,
        count(*) as asked,
        count(*) filter (where not outcomes.is_pilot) as comparable,
        count(responses.answer) as usable
    from {{ ref('fct_responses') }} as responses
    inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
    group by study, responses.arm
),

-- A nominal answer has a score for each option, and counts once.
matches as (
    select
        study,
        comparisons.arm,
        sum(comparisons.claims) as claims
    from {{ ref('fct_comparisons') }} as comparisons
    left join {{ ref('int_option_outcomes') }} as options using (study, outcome)
    where options.is_commonest is not false
    group by study, comparisons.arm
),

-- An import has no plan, so it is held to the questions that the humans answered.
own as (
    select
        arms.study,
        arms.arm,
        coalesce(if(arms.kind = 'import', humans.comparable, answers.asked), 0) as planned,
        coalesce(if(arms.kind = 'import', matches.claims, answers.usable), 0) as usable
    from arms
    left join answers using (study, arm)
    left join matches using (study, arm)
    left join answers as humans on arms.study = humans.study and humans.arm = 'human'
),

-- An average is complete when every member has answered all that any of them was asked.
totals as (
    select
        study,
        arm,
        (count(*) * max(planned))::bigint as planned_answers,
        sum(usable)::bigint as usable_answers
    from ({{ pooled('own') }})
    group by study, arm
)

select
    study,
    arm,
    arms.kind,
    arms.model,
    arms.format,
    arms.label,
    arms.position,
    arms.asked,
    arms.saw_more,
    arms.is_synthetic,
    arms.answers_averaged,
    arms.experiment,
    arms.experiment_block,
    arms.base_arm,
    arms.repeat_arm,
    arms.same_as,
    totals.planned_answers,
    totals.usable_answers,
    totals.usable_answers / nullif(totals.planned_answers, 0) as coverage,
    arms.reasoning
from arms
inner join totals using (study, arm)
