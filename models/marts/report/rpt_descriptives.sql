with variables as (
    select * from {{ ref('dim_variables') }}
),

outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

features as (
    select features.* from {{ ref('fct_profile_features') }} as features
    inner join variables
        on features.study = variables.study and features.feature = variables.variable
    where not variables.is_nominal
),

memberships as (
    select * from {{ ref('fct_respondent_groups') }}
),

findings as (
    select * from {{ ref('int_disclosed_findings') }}
    where arm = 'human' and metric in ('mean', 'sd')
),

-- Taken from the findings, since a second rounding of the same mean would narrow it.
outcome_means as (
    select
        study,
        'outcome' as kind,
        outcome as name,
        'Outcomes' as heading,
        outcomes.label,
        outcomes.position,
        outcomes.low + (outcomes.high - outcomes.low)
        * any_value(findings.estimate) filter (where findings.metric = 'mean') as mean,
        (outcomes.high - outcomes.low)
        * any_value(findings.estimate) filter (where findings.metric = 'sd') as sd,
        findings.n as people,
        {{ disclosure_step('findings.n', 'outcomes.high - outcomes.low') }} as step
    from outcomes
    inner join findings using (study, outcome)
    group by
        study, outcome, outcomes.label, outcomes.position, outcomes.low, outcomes.high, findings.n
),

spreads as (
    select
        study,
        feature as variable,
        value,
        count(*) over (partition by study, feature, value) as alike,
        pow(value - avg(value) over (partition by study, feature), 2) as square
    from features
    where value is not null
),

-- An SD that is mostly one person's would give away their value.
variable_means as (
    select
        study,
        'variable' as kind,
        variable as name,
        variables.block_label as heading,
        variables.label,
        variables.position,
        avg(spreads.value) as mean,
        stddev_samp(spreads.value) as sd,
        count(*) as people,
        max(spreads.value) - min(spreads.value) as reach,
        {{ is_nearly_constant('count(*) - max(spreads.alike)', 'count(*)') }}
        or max(spreads.square) > sum(spreads.square) / 2 as is_withheld
    from variables
    inner join spreads using (study, variable)
    group by study, variable, variables.block_label, variables.label, variables.position
),

-- Small levels are pooled with the next smallest until the pool is large enough, so that
-- none can be found by subtraction.
levels as (
    select
        study,
        variable,
        level,
        count(*) < {{ smallest_group() }} or coalesce(sum(count(*)) over (
            partition by study, variable
            order by count(*), level
            rows between unbounded preceding and 1 preceding
        ) < {{ smallest_group() }}, false) as is_pooled
    from memberships
    group by study, variable, level
),

totals as (
    select
        study,
        variable,
        count(distinct respondent_id) as respondents
    from memberships
    group by study, variable
),

level_shares as (
    select
        variables.study,
        'variable' as kind,
        variables.variable as name,
        if(levels.is_pooled, null, levels.level) as level,
        variables.block_label as heading,
        variables.label || ': '
        || if(levels.is_pooled, 'levels pooled for privacy', levels.level) as label,
        variables.position,
        totals.respondents,
        count(distinct memberships.respondent_id) as people
    from variables
    inner join totals on variables.study = totals.study and variables.variable = totals.variable
    inner join levels on variables.study = levels.study and variables.variable = levels.variable
    inner join memberships
        on
            levels.study = memberships.study
            and levels.variable = memberships.variable
            and levels.level = memberships.level
    where variables.is_nominal
    group by all
),

-- An outcome's figures are rounded already, and only lose the places that rescaling gave them.
described as (
    select
        * exclude (step),
        pow(10, -{{ step_decimals('step') }}) as step
    from outcome_means
    union all by name
    select
        *,
        if(is_withheld, null, {{ disclosure_step('people', 'reach') }}) as step
    from variable_means
    union all by name
    select
        *,
        if({{ is_few('respondents - people') }}, null, {{ disclosure_step('respondents') }}) as step
    from level_shares
)

select
    study,
    kind,
    name,
    level,
    heading,
    label,
    {{ disclosed('mean', 'step') }} as mean,
    {{ disclosed('sd', 'step') }} as sd,
    {{ disclosed('people / respondents', 'step') }} as share,
    if(step is null, null, {{ step_decimals('step') }}) as decimals,
    {{ disclosed_people('people') }} as n,
    row_number() over (
        partition by study order by kind asc, position asc, level is null asc, share desc, level asc
    ) as position
from described
where people >= {{ smallest_group() }}
