with

findings as (select * from {{ ref('fct_findings') }}),

arms as (select * from {{ ref('dim_arms') }}),

outcomes as (select * from {{ ref('dim_outcomes') }}),

variables as (select * from {{ ref('dim_variables') }}),

subgroups as (select * from {{ ref('dim_subgroups') }}),

neglected as (select * from {{ ref('int_neglected_groups') }}),

margins as (select * from {{ ref('stg_margins') }}),

mixed as (select * from {{ ref('int_mixed_scores') }}),

metrics as (select * from {{ ref('dim_metrics') }}),

-- Each question rests on one metric, and its sentence may quote a second.
questions as (
    select distinct
        verdicts.question,
        metric,
        verdicts.second_metric,
        verdicts.sought,
        metrics.term_kind,
        metrics.reference_kind
    from {{ ref('dim_verdicts') }} as verdicts
    inner join metrics using (metric)
),

blocks as (
    select distinct
        study,
        block,
        block_label
    from variables
),

-- A question is asked of each block, of each later outcome, or else of the score as a whole.
terms as (
    select
        study,
        outcomes.outcome,
        questions.question,
        blocks.block as term,
        blocks.block_label as term_label,
        if(
            questions.question = 'block'
            and count(*) over (partition by study, outcomes.outcome, questions.question) = 1,
            'the profile has a single block',
            null
        ) as doubt
    from outcomes
    inner join blocks using (study)
    inner join questions on questions.term_kind = 'block'
    union all by name
    select
        outcomes.study,
        outcomes.outcome,
        questions.question,
        later.outcome as term,
        later.label as term_label
    from outcomes
    inner join questions on questions.term_kind = 'outcome'
    left join outcomes as later
        on outcomes.study = later.study and outcomes.position < later.position
    where later.outcome is not null or outcomes.position = 1
    union all by name
    select
        outcomes.study,
        outcomes.outcome,
        questions.question
    from outcomes
    inner join questions on coalesce(questions.term_kind not in ('block', 'outcome'), true)
),

posed as (
    select
        study,
        arms.arm,
        terms.outcome,
        question,
        terms.term,
        terms.term_label,
        terms.doubt,
        questions.second_metric,
        questions.sought,
        arms.experiment,
        arms.base_arm,
        arms.coverage,
        -- One who saw more than the profile has no perfect counterpart, bar the noise of averaging.
        coalesce(questions.reference_kind = 'perfect_simulator', false) and arms.saw_more
        and (arms.asked = 'separately' or arms.answers_averaged = 1) as is_plain_gap,
        if(is_plain_gap, questions.second_metric, questions.metric) as metric
    from arms
    inner join terms using (study)
    inner join questions using (question)
    where
        if(
            question = 'experiment',
            arms.experiment in ('omit', 'swap') and arms.experiment_block = terms.term,
            arms.kind in ('model', 'import', 'ensemble')
        )
),

-- Ranks mislead where respondents saw different claims, so a centred figure takes their place.
asked as (
    select  -- noqa: AM04
        posed.* replace (
            coalesce(first_metric.centred_metric, posed.metric) as metric,
            coalesce(quoted_metric.centred_metric, posed.second_metric) as second_metric
        )
    from posed
    left join mixed using (study, arm, outcome)
    left join mixed as later
        on posed.study = later.study
            and posed.arm = later.arm
            and later.outcome = if(posed.question = 'coupling', posed.term, null)
    left join metrics as first_metric
        on first_metric.metric = if(coalesce(mixed.arm, later.arm) is null, null, posed.metric)
    left join metrics as quoted_metric
        on quoted_metric.metric
            = if(coalesce(mixed.arm, later.arm) is null, null, posed.second_metric)
),

evidence as (
    select
        findings.* exclude (term),  -- noqa: RF02
        if(metrics.term_kind = 'subgroup', null, findings.term) as question_term,
        if(metrics.term_kind = 'subgroup', findings.term, null) as subgroup
    from findings
    inner join metrics using (metric)
)

select
    asked.study,
    asked.arm,
    asked.outcome,
    asked.question,
    asked.term,
    asked.term_label,
    asked.sought,
    asked.experiment,
    asked.base_arm,
    asked.coverage,
    asked.is_plain_gap,
    asked.metric,
    asked.second_metric,
    first_metric.reference_kind,
    first_metric.compared_measure as measure,
    quoted_metric.compared_measure as second_measure,
    evidence.subgroup,
    coalesce(subgroups.label, evidence.subgroup) as subgroup_label,
    evidence.estimate,
    evidence.ci_low,
    evidence.ci_high,
    evidence.p_value,
    evidence.reference,
    quoted.estimate as second_estimate,
    quoted.ci_low as second_low,
    quoted.ci_high as second_high,
    quoted.p_value as second_p_value,
    quoted.reference as second_reference,
    coalesce(spread.n, evidence.n) as respondents,
    spread.estimate as sd_ratio,
    shortfall.reference as perfect_sd_ratio,
    margins.margin,
    coalesce(asked.coverage < least_coverage.margin, false)
    or neglected.arm is not null as is_low_coverage,
    neglected.label as neglected_group,
    neglected.coverage as neglected_coverage,
    case
        when coalesce(spread.n, evidence.n) is null then 'there are no usable answers to compare'
        when least(spread.n, if(evidence.subgroup is null, evidence.n, null)) < 30
            then 'fewer than 30 respondents could be compared'
        when spread.n > 0 and spread.estimate is null then 'every human has the same score'
        when spread.estimate = 0 and asked.question not in ('distribution', 'subgroups')
            then '{{ constant_arm() }}'
        when evidence.estimate is null then coalesce(evidence.note, 'too little can be compared')
        when asked.doubt is not null then asked.doubt
        when evidence.ci_low is null then 'there is no interval to judge by'
    end as doubt
from asked
inner join metrics as first_metric on asked.metric = first_metric.metric
left join metrics as quoted_metric on asked.second_metric = quoted_metric.metric
inner join margins on asked.study = margins.study and asked.question = margins.name
inner join margins as least_coverage
    on asked.study = least_coverage.study and least_coverage.name = 'coverage'
left join neglected on asked.study = neglected.study and asked.arm = neglected.arm
left join evidence
    on {{ same_series('asked', 'evidence') }}
        and asked.metric = evidence.metric
        and asked.term is not distinct from evidence.question_term
left join subgroups on evidence.study = subgroups.study and evidence.subgroup = subgroups.subgroup
left join findings as quoted
    on {{ same_series('asked', 'quoted') }}
        and asked.second_metric = quoted.metric
        and asked.term is not distinct from quoted.term
left join findings as spread on {{ same_series('asked', 'spread') }} and spread.metric = 'sd_ratio'
left join findings as shortfall
    on {{ same_series('asked', 'shortfall') }} and shortfall.metric = 'spread_shortfall'
