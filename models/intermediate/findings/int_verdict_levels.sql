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

questions as (
    select distinct
        question,
        sought
    from {{ ref('dim_verdicts') }}
),

-- The tests of an outcome's blocks, subgroups or claims are already adjusted for each other.
families as (
    select
        tests.study,
        questions.sought,
        min(tests.p_value) as p_value
    from tests
    inner join questions using (question)
    where tests.p_value is not null
    group by
        tests.study,
        questions.sought,
        tests.arm,
        tests.outcome,
        tests.metric,
        if(question = 'coupling', tests.term, null)
),

steps as (
    select
        *,
        0.05 / row_number() over (partition by study, sought order by p_value desc) as level
    from families
)

-- Holm's procedure stops at the smallest p that is above its own level.
select
    study,
    sought,
    count(*) as tests,
    coalesce(min(level) filter (where p_value > level), 0.05) as level
from steps
group by study, sought
