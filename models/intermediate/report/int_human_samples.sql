with

-- Samples are compared by their counts in 256 hashed buckets, which is quick at any size and can
-- only understate how many people they differ by.
tallies as materialized (
    select
        study,
        arm,
        outcome,
        claim,
        round(human, 9) as answer,
        hash(respondent_id, round(human, 9)) % 256 as bucket,
        round(sum(mass))::bigint as people
    from ({{ compared_answers() }})
    group by grouping sets (  -- noqa: PRS
        (study, arm, outcome, claim, answer), (study, arm, outcome, claim, bucket)
    )
),

samples as (
    select
        study,
        arm,
        outcome,
        claim,
        sum(people) as people,
        sum(people) - max(people) as others
    from tallies
    where answer is not null
    group by study, arm, outcome, claim
),

shared as (
    select
        own.study,
        own.arm,
        own.outcome,
        own.claim,
        other.arm as other_arm,
        sum(least(own.people, other.people)) as people
    from tallies as own
    inner join tallies as other on {{ same_question('own', 'other') }} and own.bucket = other.bucket
    group by own.study, own.arm, own.outcome, own.claim, other.arm
),

neighbours as (
    select
        shared.study,
        shared.arm,
        shared.outcome,
        shared.claim,
        shared.other_arm,
        own.people,
        other.people as other_people,
        other.others,
        greatest(own.people, other.people) - shared.people as distance
    from shared
    inner join samples as own on {{ same_question('shared', 'own') }} and shared.arm = own.arm
    inner join samples as other
        on {{ same_question('shared', 'other') }} and shared.other_arm = other.arm
    where distance < {{ smallest_group() }}
),

neighbourhoods as (
    select
        study,
        arm,
        outcome,
        claim,
        people,
        list(other_arm order by other_arm != arm) as arms
    from neighbours
    group by study, arm, outcome, claim, people
),

-- From the humans down to the smallest, a sample is kept unless it is near one that was kept.
kept as (
    select
        study,
        outcome,
        claim,
        list_reduce(  -- noqa: PRS
            list(arms order by arm != 'human', people desc, arm asc),
            lambda kept, near: if(list_has_any(kept, near), kept, list_append(kept, near[1])),
            []::varchar[]
        ) as arms
    from neighbourhoods
    group by study, outcome, claim
),

scored as (
    select
        neighbours.study,
        neighbours.arm,
        neighbours.outcome,
        neighbours.claim,
        neighbours.people,
        neighbours.other_arm as stand_in,
        neighbours.other_people as stand_in_people,
        -- How many of the stand-in's people the arm may lack. It has none that the humans lack.
        if(
            neighbours.other_arm = 'human',
            neighbours.other_people - neighbours.people,
            neighbours.distance
        ) as absentees,
        {{ is_nearly_constant(
            'neighbours.others - neighbours.distance', 'neighbours.other_people - neighbours.distance'
        ) }} as is_nearly_constant
    from neighbours
    inner join kept
        on {{ same_question('neighbours', 'kept') }}
            and list_contains(kept.arms, neighbours.other_arm)
    qualify row_number() over (
            partition by neighbours.study, neighbours.arm, neighbours.outcome, neighbours.claim
            order by list_position(kept.arms, neighbours.other_arm)
        ) = 1
)

select * from scored

union all

-- A nominal outcome is about few people just when its commonest option is.
select scored.* replace (options.option_of as outcome)  -- noqa: AM04
from scored
inner join {{ ref('int_option_outcomes') }} as options using (study, outcome)
where options.is_commonest
