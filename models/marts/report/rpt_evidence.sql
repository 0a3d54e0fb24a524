with evidence as (
    select * from {{ ref('fct_variable_evidence') }}
),

-- Joining the report's own tables withholds here whatever is withheld there.
gaps as (
    select * from {{ ref('rpt_findings') }}
    where metric = 'slope_gap'
),

cited as (
    select * from {{ ref('rpt_citations') }}
)

select
    evidence.study,
    evidence.arm,
    evidence.outcome,
    evidence.term,
    gaps.term_label as label,
    gaps.block_label,
    gaps.estimate as slope_gap,
    gaps.decimals,
    gaps.p_value,
    cited.share as citing_share,
    replace(evidence.citing_scope, 'arm', 'simulation') || ' (' || evidence.method || ')'
        as citing_basis,
    evidence.spans,
    evidence.positive,
    evidence.negative
from evidence
inner join gaps
    on
        evidence.study = gaps.study
        and evidence.arm = gaps.arm
        and evidence.outcome = gaps.outcome
        and evidence.term = gaps.term
left join cited
    on
        evidence.study = cited.study
        and evidence.feature = cited.feature
        and cited.arm is not distinct from if(evidence.citing_scope = 'this arm', gaps.arm, null)
