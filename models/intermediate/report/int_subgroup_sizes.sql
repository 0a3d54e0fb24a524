with

samples as (
    select * from {{ ref('int_human_samples') }}
    where claim is null
),

people as (
    select
        study,
        arm,
        outcome,
        respondent_id
    from {{ ref('fct_comparisons') }}
    union all
    select
        study,
        arm,
        outcome,
        respondent_id
    from {{ ref('fct_scores') }}
    where arm = 'human'
),

-- Counting the stand-in's people keeps a group's size, and whether it is shown, from telling
-- which groups an arm's few absentees belong to.
members as not materialized (
    select
        study,
        people.arm as stand_in,
        people.outcome,
        respondent_id,
        memberships.variable,
        memberships.subgroup,
        respondents.weight
    from people
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    semi join samples on {{ same_series('people', 'samples') }} and samples.arm = samples.stand_in
    inner join {{ ref('fct_respondent_groups') }} as memberships using (study, respondent_id)
),

sizes as (
    select
        study,
        stand_in,
        outcome,
        variable,
        subgroup,
        count(*) as people,
        round(max(weight) / avg(weight), 6) as largest_weight
    from members
    group by study, stand_in, outcome, variable, subgroup
),

uses as (
    select distinct
        study,
        stand_in,
        outcome,
        stand_in_people,
        absentees
    from samples
),

judged as (
    select
        sizes.*,
        uses.stand_in_people,
        uses.absentees,
        {{ is_few('sizes.people', 'uses.absentees') }}
        or {{ is_few('uses.stand_in_people - sizes.people', 'uses.absentees') }} as is_small
    from sizes
    inner join uses using (study, stand_in, outcome)
),

-- The rest are in a small level, or did not answer. Levels of tick boxes overlap.
covered as (
    select
        study,
        stand_in,
        outcome,
        variable,
        judged.absentees,
        count(distinct members.respondent_id) as people
    from members
    inner join judged using (study, stand_in, outcome, variable, subgroup)
    where not judged.is_small
    group by study, stand_in, outcome, variable, judged.absentees
),

withheld as (
    select
        judged.*,
        judged.is_small or {{ is_second_cell(
            'not judged.is_small',
            is_few('judged.stand_in_people - covered.people', 'absentees'),
            'study, stand_in, outcome, variable, absentees',
            'judged.people, judged.subgroup'
        ) }} as is_withheld
    from judged
    left join covered using (study, stand_in, outcome, variable, absentees)
)

select
    study,
    samples.arm,
    outcome,
    withheld.variable,
    withheld.subgroup,
    withheld.people,
    withheld.largest_weight,
    withheld.is_small,
    withheld.is_withheld
from samples
inner join withheld using (study, stand_in, outcome, absentees)
