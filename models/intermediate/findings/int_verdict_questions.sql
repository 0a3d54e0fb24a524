with

outcomes as (select * exclude (question) from {{ ref('dim_outcomes') }}),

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
        metrics.reference_kind,
        metrics.nominal_metric
    from {{ ref('dim_verdicts') }} as verdicts
    inner join metrics using (metric)
),

blocks as (
    select distinct
        study,
        block,
        block_label
    from {{ ref('dim_variables') }}
),

coupled as (
    select
        *,
        position = min(position) over (partition by study) as is_first
    from outcomes
    where kind = 'ordered' and not is_unvalidated
),

-- A question is asked of each block, later outcome or contrast, or else of the score as a whole.
terms as (
    select
        study,
        outcomes.outcome,
        questions.question,
        blocks.block as term,
        lower(blocks.block_label) as term_label,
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
        coupled.study,
        coupled.outcome,
        questions.question,
        later.outcome as term,
        lower(later.label) as term_label
    from coupled
    inner join questions on questions.term_kind = 'outcome'
    left join coupled as later on coupled.study = later.study and coupled.position < later.position
    where later.outcome is not null or coupled.is_first
    union all by name
    select
        study,
        outcomes.outcome,
        questions.question,
        conditions.term,
        {{ contrast_label('conditions') }} as term_label,
        case
            when outcomes.is_pilot then 'it is an unvalidated pilot, with no humans to compare'
            when outcomes.is_unvalidated then 'it is unvalidated, with no humans to compare'
        end as doubt
    from outcomes
    inner join {{ ref('dim_conditions') }} as conditions using (study, treatment)
    inner join questions on questions.term_kind = 'contrast'
    where not conditions.is_control
    union all by name
    select
        outcomes.study,
        outcomes.outcome,
        questions.question
    from outcomes
    inner join questions
        on coalesce(questions.term_kind not in ('block', 'outcome', 'contrast'), true)
),

posed as (
    select
        study,
        arms.arm,
        outcome,
        question,
        terms.term,
        terms.term_label,
        terms.doubt,
        questions.second_metric,
        questions.sought,
        arms.experiment,
        arms.base_arm,
        arms.coverage,
        outcomes.kind = 'nominal' as is_nominal,
        outcomes.is_unvalidated,
        if(question = 'effect', outcomes.high - outcomes.low, 1) as unit,
        -- One who saw more than the profile has no perfect counterpart, bar the noise of averaging.
        coalesce(questions.reference_kind = 'perfect_simulator', false) and arms.saw_more
        and (arms.asked = 'separately' or arms.answers_averaged = 1) as is_plain_gap,
        if(is_plain_gap, questions.second_metric, questions.metric) as metric
    from {{ ref('dim_arms') }} as arms
    inner join terms using (study)
    inner join outcomes using (study, outcome)
    inner join questions using (question)
    where
        if(
            question = 'experiment',
            arms.experiment in ('omit', 'swap') and arms.experiment_block = terms.term,
            arms.kind in ('model', 'import', 'ensemble')
        )
        -- The rest is asked of its options.
        and (outcomes.kind != 'nominal' or questions.nominal_metric is not null)
        -- Where no human answered, there is nothing to compare a model with.
        and (
            not outcomes.is_unvalidated
            or (question in ('effect', 'experiment') and arms.format is not null)
        )
)

-- Ranks mislead where respondents saw different claims, so a centred figure takes their place.
select
    posed.* replace (  -- noqa: AM04
        {%- for column in ['metric', 'second_metric'] %}
            case
                when posed.is_nominal then {{ column }}s.nominal_metric
                when coalesce(mixed.arm, later.arm) is null then posed.{{ column }}
                else coalesce({{ column }}s.centred_metric, posed.{{ column }})
            end as {{ column }}{{ "," if not loop.last }}
        {%- endfor %}
    )
from posed
left join mixed using (study, arm, outcome)
left join mixed as later
    on posed.study = later.study
        and posed.arm = later.arm
        and later.outcome = if(posed.question = 'coupling', posed.term, null)
inner join metrics on posed.metric = metrics.metric
left join metrics as second_metrics on posed.second_metric = second_metrics.metric
