with

findings as (select * from {{ ref('fct_findings') }}),

samples as (select * from {{ ref('int_human_samples') }}),

subgroups as (select * from {{ ref('int_subgroup_sizes') }}),

-- A level that is small for this arm, or a numeric variable that has just that and one other.
rare_features as (
    select
        study,
        arm,
        outcome,
        unnest([subgroup, if(count(*) over own = 2, variable, null)]) as term
    from subgroups
    window own as (partition by study, arm, outcome, variable)
    qualify is_small
),

-- The humans' mean and SD in each sample, under the metric that quotes them.
human_figures as (
    select
        study,
        arm,
        outcome,
        if(metric like 'mean%', 'mean_gap', 'sd_ratio') as metric,
        if(arm = 'human', estimate, reference) as figure
    from findings
    where if(arm = 'human', metric in ('mean', 'sd'), metric in ('mean_gap', 'sd_ratio'))
),

placed as (
    select
        findings.*,
        coalesce(human_figures.figure, findings.reference) as shown_reference,
        case
            when findings.n < {{ smallest_group() }} then null
            when findings.metric = 'subgroup_gap' then subgroups.people
            when findings.n = samples.people then samples.stand_in_people
            else findings.n
        end as behind,
        behind is not null and (samples.is_nearly_constant or later.is_nearly_constant)
            as is_about_few,
        findings.metric in ('coefficient', 'interaction', 'slope_gap') as is_by_feature,
        subgroups.is_withheld,
        samples.absentees
    from findings
    left join samples
        on {{ same_series('findings', 'samples') }}
            and samples.claim is not distinct from
            if(findings.metric in ('emd', 'jsd', 'spearman', 'pearson'), findings.term, null)
    left join samples as later
        on findings.study = later.study
            and findings.arm = later.arm
            and later.outcome = if(findings.metric like 'coupling%', findings.term, null)
            and later.claim is null
    left join subgroups
        on {{ same_series('findings', 'subgroups') }}
            and subgroups.subgroup = if(findings.metric = 'subgroup_gap', findings.term, null)
    left join human_figures
        on findings.study = human_figures.study
            and samples.stand_in = human_figures.arm
            and findings.outcome = human_figures.outcome
            and findings.metric = human_figures.metric
),

shown as (
    select placed.* from placed
    anti join rare_features
        on {{ same_series('placed', 'rare_features') }}
            and rare_features.term = if(placed.is_by_feature, placed.term, null)
            and placed.absentees > 0
    where placed.metric != 'subgroup_gap' or not placed.is_withheld
),

-- A figure's reach is how far it can range, and a null step withholds it.
stepped as (
    select
        *,
        case
            when regexp_matches(metric, '^(spearman|pearson|coupling)') then 2
            when metric in ('block_distance', 'weight_gap', 'r2_retained') then 4
            when metric = 'sample_gain' then 2 * estimate * estimate
            when metric = 'block_gap' then 2 * sqrt(behind * greatest(estimate, 1))
            else 1
        end as reach,
        if(is_about_few, null, {{ disclosure_step('behind', 'reach') }}) as step
    from shown
),

-- A gap or ratio is worked out from its rounded parts, since a third rounding would narrow them.
rounded as (
    select
        *,
        {{ disclosed('shown_reference', 'step') }} as round_reference,
        case
            when metric = 'sd_ratio'
                then {{ disclosed('estimate * reference', 'step') }} / nullif(round_reference, 0)
            when regexp_matches(metric, '_(gap|excess)$') and reference is not null
                then {{ disclosed('estimate + reference', 'step') }} - round_reference
            else estimate
        end as figure,
        {{ disclosed('figure', 'step') }} as round_estimate,
        case
            when metric in ('spearman', 'pearson', 'coupling') then [-1, 1]
            when metric in ('claim_emd', 'block_distance', 'shift_signal') then [0, null]
        end as limits,
        {{ disclosed_end('ci_low', 'estimate', 'round_estimate', 'step') }} as round_low,
        {{ disclosed_end('ci_high', 'estimate', 'round_estimate', 'step') }} as round_high
    from stepped
)

select
    study,
    arm,
    outcome,
    metric,
    term,
    round_estimate as estimate,
    if(round_low < limits[1], limits[1], round_low) as ci_low,
    if(round_high > limits[2], limits[2], round_high) as ci_high,
    if(step is null, null, {{ disclosed_p('p_value', 'behind') }}) as p_value,
    round_reference as reference,
    {{ disclosed_people('behind') }} as n,
    if(is_about_few, 'withheld, as too few respondents differ from the rest', note) as note,
    if(step is null, null, {{ step_decimals('step') }}) as decimals,
    coalesce(is_about_few, false) as is_about_few
from rounded
