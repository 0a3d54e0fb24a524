with

own as (select * from {{ ref('int_respondent_nonresponse') }}),

everyone as (
    select * from own
    union all by name
    select
        members.study,
        members.arm,
        own.respondent_id,
        sum(own.asked) as asked,
        sum(own.unusable) as unusable,
        sum(own.refused) as refused
    from {{ ref('dim_ensemble_members') }} as members
    inner join own on members.study = own.study and members.member_arm = own.arm
    group by members.study, members.arm, own.respondent_id
),

respondents as (
    select
        *,
        count_if(unusable > 0) over (partition by study, arm) as all_unanswered,
        count_if(unusable < asked) over (partition by study, arm) as all_answered
    from everyone
    -- With only a few answerers, which groups are withheld would tell whose they are.
    qualify all_unanswered >= {{ smallest_group() }} and not {{ is_few('all_answered') }}
),

members as not materialized (
    select
        respondents.*,
        memberships.variable,
        memberships.subgroup
    from respondents
    inner join {{ ref('fct_respondent_groups') }} as memberships using (study, respondent_id)
),

subgroups as (
    select
        study,
        arm,
        variable,
        subgroup,
        all_unanswered,
        count(*) as people,
        count_if(unusable > 0) as unanswered,
        count_if(unusable < asked) as answered,
        count_if(refused > 0) as refused_people,
        count_if(refused < unusable) as otherwise_unanswered,
        sum(asked) as questions,
        sum(unusable) / sum(asked) as unusable_share,
        sum(refused) / sum(asked) as refused_share
    from members
    group by study, arm, variable, subgroup, all_unanswered
    having unanswered >= {{ smallest_group() }}
),

covered as (
    select
        study,
        arm,
        members.variable,
        count(distinct members.respondent_id) as people
    from members
    semi join subgroups using (study, arm, subgroup)
    where members.unusable > 0
    group by study, arm, members.variable
),

judged as (
    select
        subgroups.*,
        {{ disclosure_step('subgroups.people') }} as step,
        {{ disclosure_step('subgroups.people', 'subgroups.questions') }} as count_step,
        {{ disclosed('subgroups.unusable_share', 'step') }} as round_share,
        {{ is_few('subgroups.answered') }} or {{ is_second_cell(
            'true',
            is_few('subgroups.all_unanswered - covered.people'),
            'study, arm, variable',
            'subgroups.unanswered, subgroups.subgroup'
        ) }} as is_withheld
    from subgroups
    inner join covered using (study, arm, variable)
)

select
    study,
    arm,
    subgroup,
    {{ disclosed_people('people') }} as respondents,
    {{ disclosed_count('questions', 'count_step') }} as asked,
    if(is_withheld, null, round_share) as unusable_share,
    if(
        is_withheld or {{ is_few('refused_people') }} or {{ is_few('otherwise_unanswered') }},
        null,
        {{ disclosed('refused_share', 'step') }}
    ) as refused_share,
    row_number() over (partition by study, arm order by round_share desc, subgroup asc) as position
from judged
