with variables as (
    select * from {{ ref('dim_variables') }}
),

outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

respondents as (
    select * from {{ ref('dim_respondents') }}
),

features as (
    select
        features.*,
        respondents.weight
    from {{ ref('fct_profile_features') }} as features
    inner join respondents using (study, respondent_id)
    inner join variables
        on features.study = variables.study and features.feature = variables.variable
    where not variables.is_nominal
),

memberships as (
    select memberships.* from {{ ref('fct_respondent_groups') }} as memberships
    inner join variables using (study, variable)
    where variables.is_nominal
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
        weight,
        weight * pow(value - sum(value * weight) over whole / sum(weight) over whole, 2) as square
    from features
    where value is not null
    window whole as (partition by study, feature)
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
        weighted_avg(spreads.value, spreads.weight) as mean,
        sqrt(sum(spreads.square) / sum(spreads.weight) * count(*) / (count(*) - 1)) as sd,
        count(*) as people,
        (max(spreads.value) - min(spreads.value)) * max(spreads.weight) / avg(spreads.weight)
            as reach,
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

answered as (
    select distinct
        study,
        variable,
        respondent_id
    from memberships
),

totals as (
    select
        study,
        answered.variable,
        count(*) as respondents,
        sum(respondents.weight) as whole_weight,
        max(respondents.weight) / avg(respondents.weight) as reach
    from answered
    inner join respondents using (study, respondent_id)
    group by study, answered.variable
),

holders as (
    select distinct
        study,
        variable,
        if(levels.is_pooled, null, level) as shown_level,
        memberships.respondent_id
    from memberships
    inner join levels using (study, variable, level)
),

level_shares as (
    select
        study,
        'variable' as kind,
        variable as name,
        holders.shown_level as level,
        variables.block_label as heading,
        variables.label || ': ' || coalesce(level, 'levels pooled for privacy') as label,
        variables.position,
        totals.respondents,
        totals.reach,
        count(*) as people,
        sum(respondents.weight / totals.whole_weight) as weighted_share
    from holders
    inner join variables using (study, variable)
    inner join totals using (study, variable)
    inner join respondents using (study, respondent_id)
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
        if(
            {{ is_few('respondents - people') }},
            null,
            {{ disclosure_step('respondents', 'reach') }}
        ) as step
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
    {{ disclosed('weighted_share', 'step') }} as share,
    if(step is null, null, {{ step_decimals('step') }}) as decimals,
    {{ disclosed_people('people') }} as n,
    row_number() over (
        partition by study order by kind asc, position asc, level is null asc, share desc, level asc
    ) as position
from described
where people >= {{ smallest_group() }}
