with variables as (
    select * from {{ ref('dim_variables') }}
),

outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

features as (
    select * from {{ ref('fct_profile_features') }}
),

memberships as (
    select * from {{ ref('fct_respondent_groups') }}
),

scores as (
    select * from {{ ref('fct_scores') }}
    where arm = 'human'
),

outcome_means as (
    select
        outcomes.study,
        'outcome' as kind,
        outcomes.outcome as name,
        'Outcomes' as heading,
        outcomes.label,
        outcomes.position,
        outcomes.low + (outcomes.high - outcomes.low) * avg(scores.score) as mean,
        (outcomes.high - outcomes.low) * stddev_samp(scores.score) as sd,
        count(scores.score) as n
    from outcomes
    inner join scores on outcomes.study = scores.study and outcomes.outcome = scores.outcome
    group by
        outcomes.study, outcomes.outcome, outcomes.label, outcomes.position,
        outcomes.low, outcomes.high
),

variable_means as (
    select
        variables.study,
        'variable' as kind,
        variables.variable as name,
        variables.block_label as heading,
        variables.label,
        variables.position,
        avg(features.value) as mean,
        stddev_samp(features.value) as sd,
        count(features.value) as n
    from variables
    inner join features
        on variables.study = features.study and variables.variable = features.feature
    where not variables.is_nominal
    group by all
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
        count(distinct memberships.respondent_id) / any_value(totals.respondents) as share,
        count(distinct memberships.respondent_id) as n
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

described as (
    select * from outcome_means
    union all by name
    select * from variable_means
    union all by name
    select * from level_shares
)

select
    study,
    kind,
    name,
    level,
    heading,
    label,
    -- Rounded, because the last digits of a sum depend on the order of its rows.
    round(mean, 6) as mean,
    round(sd, 6) as sd,
    share,
    n,
    row_number() over (
        partition by study order by kind asc, position asc, level is null asc, n desc, level asc
    ) as position
from described
where n >= {{ smallest_group() }}
