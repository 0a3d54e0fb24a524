with verdicts as (
    select * from {{ ref('int_disclosed_verdicts') }}
),

arms as (
    select * from {{ ref('rpt_arms') }}
),

outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

terms as (
    select * from {{ ref('int_report_terms') }}
),

-- An arm that has no findings to show has no verdicts to show either.
shown as (
    select
        study,
        arm,
        outcome,
        max(n) filter (where metric in ('mean', 'answer_shift')) as respondents
    from {{ ref('rpt_findings') }}
    group by study, arm, outcome
),

-- Seen from the later outcome, the sentence must name the earlier one.
mirrored as (
    select * from verdicts
    union all
    select
        verdicts.* replace (
            verdicts.term as outcome,
            verdicts.outcome as term,
            replace(
                verdicts.sentence,
                'link with ' || lower(later.label),
                'link with ' || lower(earlier.label)
            ) as sentence
        )
    from verdicts
    inner join outcomes as earlier
        on verdicts.study = earlier.study and verdicts.outcome = earlier.outcome
    inner join outcomes as later on verdicts.study = later.study and verdicts.term = later.outcome
    where verdicts.question = 'coupling'
)

select
    mirrored.study,
    mirrored.arm,
    arms.label,
    arms.is_synthetic,
    shown.respondents,
    arms.coverage,
    arms.position as arm_position,
    arms.base_arm,
    mirrored.outcome,
    mirrored.question,
    mirrored.term,
    case mirrored.question
        when 'coupling' then concat_ws(' with ', 'Coupling', terms.label)
        when 'block' then concat_ws(' on ', 'Weight', terms.label)
        when 'experiment' then arms.label
        else {{ label_from_key('mirrored.question') }}
    end as topic,
    dense_rank() over (
        partition by mirrored.study, mirrored.outcome
        order by mirrored.position, terms.position
    ) as topic_position,
    mirrored.verdict,
    case
        when mirrored.is_adverse then 'departs'
        when mirrored.verdict in ('matches', 'tracks', 'adds', 'uses') then 'holds'
        when mirrored.verdict = 'unclear' then 'unclear'
        else 'weak'
    end as tone,
    mirrored.sentence,
    mirrored.is_low_coverage
from mirrored
inner join shown
    on
        mirrored.study = shown.study
        and mirrored.arm = shown.arm
        and mirrored.outcome = shown.outcome
inner join arms on mirrored.study = arms.study and mirrored.arm = arms.arm
left join terms
    on
        mirrored.study = terms.study
        and mirrored.term = terms.term
        and terms.kind = if(mirrored.question = 'coupling', 'outcome', 'block')
