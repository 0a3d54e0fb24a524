with

judged as (
    select * from {{ ref('int_verdict_evidence') }}
    where doubt is null
),

tests as (
    select
        study,
        arm,
        outcome,
        question,
        term,
        metric,
        p_value
    from judged
    union all by name
    select
        study,
        arm,
        outcome,
        question,
        checks.term,
        checks.metric,
        checks.p_value
    from {{ ref('int_verdict_checks') }} as checks
    semi join judged using (study, arm, outcome, question)
),

questions as (select * from {{ ref('verdict_questions') }}),

-- The tests of an outcome's blocks, subgroups or claims are already adjusted for each other.
counted as (
    select
        tests.study,
        questions.family,
        questions.error_rate,
        min(tests.p_value) as p_value
    from tests
    inner join questions using (question)
    where tests.p_value is not null
    group by
        tests.study,
        questions.family,
        questions.error_rate,
        tests.arm,
        tests.outcome,
        tests.metric,
        if(question in ('coupling', 'effect'), tests.term, null)
),

steps as (
    select
        *,
        error_rate / row_number() over (partition by study, family order by p_value desc) as level
    from counted
)

-- Holm's procedure stops at the smallest p that is above its own level.
select
    steps.study,
    questions.question,
    count(*) as tests,
    coalesce(min(steps.level) filter (where steps.p_value > steps.level), max(steps.level)) as level
from steps
inner join questions using (family)
group by steps.study, questions.question
