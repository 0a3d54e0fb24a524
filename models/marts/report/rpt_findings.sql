with findings as (
    select * from {{ ref('int_disclosed_findings') }}
    where n is not null
),

arms as (
    select * from {{ ref('rpt_arms') }}
),

terms as (
    select * from {{ ref('int_report_terms') }}
),

-- The perfect simulator's figure is kept with the excess, and the matched humans' with the gap.
compared as (
    select
        findings.* exclude (reference),
        coalesce(excesses.reference, findings.reference) as reference,
        coalesce(gaps.reference, humans.estimate) as human_estimate
    from findings
    {%- for alias, suffix in [('excesses', '_excess'), ('gaps', '_gap')] %}
        left join findings as {{ alias }}
            on
                findings.study = {{ alias }}.study
                and findings.arm = {{ alias }}.arm
                and findings.outcome = {{ alias }}.outcome
                and findings.metric || '{{ suffix }}' = {{ alias }}.metric
                and findings.term is not distinct from {{ alias }}.term
    {%- endfor %}
    left join findings as humans
        on
            findings.study = humans.study
            and humans.arm = 'human'
            and findings.arm != humans.arm
            and findings.outcome = humans.outcome
            and findings.metric = humans.metric
            and findings.term is not distinct from humans.term
),

-- A pair of outcomes is found under either of the two.
mirrored as (
    select * from compared
    union all
    select * replace (term as outcome, outcome as term) from compared
    where metric like 'coupling%' and term is not null
)

select
    mirrored.study,
    mirrored.arm,
    arms.kind,
    arms.label as arm_label,
    arms.is_synthetic,
    arms.position as arm_position,
    arms.base_arm,
    mirrored.outcome,
    mirrored.metric,
    mirrored.term,
    coalesce(terms.label, {{ label_from_key('mirrored.term') }}) as term_label,
    terms.position as term_position,
    terms.block_label,
    terms.block_position,
    mirrored.estimate,
    mirrored.ci_low,
    mirrored.ci_high,
    mirrored.p_value,
    mirrored.reference,
    mirrored.human_estimate,
    mirrored.n,
    mirrored.decimals,
    mirrored.note
from mirrored
left join arms on mirrored.study = arms.study and mirrored.arm = arms.arm
left join terms
    on
        mirrored.study = terms.study
        and mirrored.term = terms.term
        and terms.kind = case
            when mirrored.metric like 'coupling%' then 'outcome'
            when mirrored.metric in ('emd', 'jsd', 'spearman', 'pearson') then 'claim'
            when mirrored.metric in ('coefficient', 'interaction', 'slope_gap') then 'feature'
            when mirrored.metric = 'subgroup_gap' then 'subgroup'
            when mirrored.metric != 'variance_share' then 'block'
        end
        and (terms.outcome is null or mirrored.outcome = terms.outcome)
