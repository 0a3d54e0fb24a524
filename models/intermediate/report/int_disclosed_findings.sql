with

findings as (
    select
        findings.*,
        metrics.* exclude (metric)  -- noqa: RF02
    from {{ ref('fct_findings') }} as findings
    inner join {{ ref('dim_metrics') }} as metrics using (metric)
    where metrics.is_private is not true
),

samples as (select * from {{ ref('int_human_samples') }}),

subgroups as (select * from {{ ref('int_subgroup_sizes') }}),

-- A level that is small for this arm, or a numeric variable that has just that and one other.
-- Those who lack a variable may be as few.
rare_features as (
    select
        study,
        arm,
        outcome,
        unnest([subgroup, if(count(*) over own = 2, variable, null)]) as term
    from subgroups
    window own as (partition by study, arm, outcome, variable)
    qualify is_small
    union all
    select
        study,
        samples.arm,
        samples.outcome,
        features.feature as term
    from samples
    inner join {{ ref('dim_features') }} as features using (study)
    where features.marks_no_answer
),

-- The humans' own figure in each sample, under the metric that quotes it.
human_figures as (
    select
        findings.study,
        findings.arm,
        findings.outcome,
        quoting.metric,
        findings.term,
        if(findings.arm = 'human', findings.estimate, findings.reference) as figure
    from findings
    inner join {{ ref('dim_metrics') }} as quoting
        on findings.metric = if(findings.arm = 'human', quoting.compares, quoting.metric)
    where quoting.uses_stand_in
),

placed as (
    select
        findings.*,
        coalesce(human_figures.figure, findings.reference) as shown_reference,
        case
            when findings.n < {{ smallest_group() }} then null
            when findings.term_kind = 'subgroup' then subgroups.people
            when findings.n = samples.people then samples.stand_in_people
            else findings.n
        end as behind,
        subgroups.is_withheld,
        -- A simulation's own figure describes nobody, unless it is set against theirs.
        coalesce(options.is_withheld, conditions.is_withheld)
        and (findings.arm = 'human' or findings.comparison is not null) as is_small_cell,
        behind is not null
        and (samples.is_nearly_constant or later.is_nearly_constant or is_small_cell)
            as is_about_few,
        coalesce(subgroups.largest_weight, studies.largest_weight)
        * coalesce(findings.n / conditions.people, 1) as sway,
        samples.absentees
    from findings
    inner join {{ ref('dim_studies') }} as studies on findings.study = studies.study
    left join {{ ref('int_condition_sizes') }} as conditions
        on {{ same_series('findings', 'conditions') }}
            and findings.term_kind = conditions.term_kind
            and findings.term = conditions.term
    left join {{ ref('int_option_sizes') }} as options
        on {{ same_series('findings', 'options') }}
            and options.term = if(findings.term_kind = 'option', findings.term, null)
    left join samples
        on {{ same_series('findings', 'samples') }}
            and samples.claim is not distinct from
            if(findings.term_kind = 'claim', findings.term, null)
    left join samples as later
        on findings.study = later.study
            and findings.arm = later.arm
            and later.outcome = if(findings.term_kind = 'outcome', findings.term, null)
            and later.claim is null
    left join subgroups
        on {{ same_series('findings', 'subgroups') }}
            and subgroups.subgroup = if(findings.term_kind = 'subgroup', findings.term, null)
    left join human_figures
        on findings.study = human_figures.study
            and samples.stand_in = human_figures.arm
            and findings.outcome = human_figures.outcome
            and findings.metric = human_figures.metric
            and findings.term is not distinct from human_figures.term
),

shown as (
    select placed.* from placed
    anti join rare_features
        on {{ same_series('placed', 'rare_features') }}
            and rare_features.term = if(placed.term_kind = 'feature', placed.term, null)
            and placed.absentees > 0
    anti join {{ ref('int_near_copies') }} as near_copies
        on {{ same_series('placed', 'near_copies') }}
            and placed.term_kind in ('subgroup', 'feature')
    where placed.term_kind is distinct from 'subgroup' or not placed.is_withheld
),

-- A null step withholds the figure.
stepped as (
    select
        *,
        sway * reach * case reach_factor
            when 'square' then estimate * estimate
            when 'people' then behind * pow(1 + estimate / behind, 2)
            when 'chi_square' then sqrt(behind * greatest(estimate, 1))
            else 1
        end as own_reach,
        if(is_about_few, null, {{ disclosure_step('behind', 'own_reach') }}) as step
    from shown
),

-- A gap or ratio is worked out from its rounded parts, since a third rounding would narrow them.
rounded as (
    select
        *,
        {{ disclosed('shown_reference', 'step') }} as round_reference,
        case
            when comparison = 'ratio'
                then {{ disclosed('estimate * reference', 'step') }} / nullif(round_reference, 0)
            when comparison = 'difference' and reference is not null
                then {{ disclosed('estimate + reference', 'step') }} - round_reference
            else estimate
        end as figure,
        {{ disclosed('figure', 'step') }} as round_estimate,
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
    if(round_low < ci_floor, ci_floor, round_low) as ci_low,
    if(round_high > ci_cap, ci_cap, round_high) as ci_high,
    if(step is null, null, {{ disclosed_p('p_value', 'behind') }}) as p_value,
    round_reference as reference,
    {{ disclosed_people('behind') }} as n,
    if(is_about_few, 'withheld, as too few respondents differ from the rest', note) as note,
    if(step is null, null, {{ step_decimals('step') }}) as decimals,
    step,
    coalesce(is_about_few, false) as is_about_few
from rounded
