with

verdicts as (select * from {{ ref('int_disclosed_verdicts') }}),

catalogue as (
    select
        verdicts.*,
        metrics.term_kind
    from {{ ref('dim_verdicts') }} as verdicts
    inner join {{ ref('dim_metrics') }} as metrics using (metric)
),

-- An arm that has no findings to show has no verdicts to show either.
shown as (
    select
        study,
        arm,
        outcome,
        max(n) as respondents
    from {{ ref('rpt_findings') }}
    where is_on_scores
    group by study, arm, outcome
),

-- A pair of outcomes is found under either of the two.
mirrored as (
    select * from verdicts
    union all
    select verdicts.* replace (verdicts.term as outcome, verdicts.outcome as term)
    from verdicts
    inner join catalogue using (question, verdict)
    where catalogue.term_kind = 'outcome' and verdicts.term is not null
)

select
    mirrored.study,
    arm,
    arms.label,
    shown.respondents,
    arms.coverage,
    arms.position as arm_position,
    arms.base_arm,
    mirrored.outcome,
    question,
    mirrored.term,
    if(
        arms.kind = 'experiment',
        arms.label,
        concat(catalogue.question_label, ' ' || catalogue.preposition || ' ' || terms.label)
    ) as topic,
    dense_rank() over (
        partition by mirrored.study, mirrored.outcome order by catalogue.position, terms.position
    ) as topic_position,
    verdict,
    coalesce(reasons.label, catalogue.label) as verdict_label,
    coalesce(reasons.tone, catalogue.tone) as tone,
    {{ verdict_headline(
        'catalogue.headline', "if(terms.kind = 'contrast', terms.label, lower(terms.label))"
    ) }} as headline,
    mirrored.evidence,
    mirrored.is_low_coverage
from mirrored
inner join catalogue using (question, verdict)
inner join shown using (study, arm, outcome)
inner join {{ ref('rpt_arms') }} as arms using (study, arm)
left join {{ ref('unclear_reasons') }} as reasons using (unclear_because)
left join {{ ref('int_report_terms') }} as terms
    on mirrored.study = terms.study
        and catalogue.term_kind = terms.kind
        and mirrored.term = terms.term
