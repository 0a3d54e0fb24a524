with

levels as (select * from {{ ref('int_verdict_levels') }}),

evidence as (
    select
        evidence.*,
        levels.level
    from {{ ref('int_verdict_evidence') }} as evidence
    left join levels using (study, question)
),

checks as (
    select
        checks.*,
        checks.is_beyond and checks.p_value <= levels.level as has_failed,
        checks.is_beyond and checks.p_value < {{ suspicion() }} as is_suspect,
        if(checks.must_clear, checks.ci_high / checks.threshold, null) as reach
    from {{ ref('int_verdict_checks') }} as checks
    left join levels using (study, question)
),

-- The worst of a question's further checks speaks for them all.
objections as (
    select
        * exclude (reach),
        max(reach) over own as reach
    from checks
    window own as (partition by study, arm, outcome, question, term)
    qualify row_number() over (
            own order by has_failed desc, is_suspect desc, position asc, estimate desc, own_term asc
        ) = 1
)

select
    evidence.*,  -- noqa: AM04
    -- How many margins wide the intervals are that must lie inside one.
    greatest(-evidence.ci_low, evidence.ci_high) / evidence.margin as own_reach,
    greatest(own_reach, objections.reach) as reach,
    coalesce(evidence.p_value <= evidence.level, false) as is_significant,
    coalesce(evidence.second_p_value <= evidence.level / 2, false) as is_second_significant,
    -- Of many subgroups, some have a striking interval by chance.
    coalesce(
        evidence.p_value < {{ suspicion() }} and abs(evidence.estimate) > evidence.margin, false
    )
    or coalesce(
        evidence.subgroup is null
        and greatest(evidence.ci_low, -evidence.ci_high) > evidence.margin,
        false
    ) as is_suspect,
    coalesce(evidence.second_p_value < {{ suspicion() }}, false) as is_second_suspect,
    coalesce(objections.has_failed, false) as has_failed_check,
    if(objections.is_suspect or has_failed_check, objections.wording, null) as objection,
    objections.note as objection_note,
    objections.subgroup_label as objection_group,
    objections.size as objection_size,
    objections.estimate as objection_estimate,
    if(objections.is_suspect, objections.p_value, null) as objection_p_value
from evidence
left join objections
    on {{ same_series('evidence', 'objections') }}
        and evidence.question = objections.question
        and evidence.term is not distinct from objections.term
