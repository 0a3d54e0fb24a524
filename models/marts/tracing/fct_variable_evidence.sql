with

citations as (
    select * from {{ ref('fct_reasoning_citations') }}
    where coded_chains > 0
),

gaps as (
    select
        findings.*,
        features.variable,
        features.block,
        features.label
    from {{ ref('fct_findings') }} as findings
    inner join {{ ref('dim_features') }} as features
        on findings.study = features.study and findings.term = features.feature
    where findings.metric = 'slope_gap'
)

select
    gaps.study,
    gaps.arm,
    gaps.outcome,
    gaps.variable as feature,
    gaps.term,
    gaps.block,
    gaps.label,
    gaps.estimate as slope_gap,
    gaps.ci_low,
    gaps.ci_high,
    gaps.p_value,
    coalesce(own.citing_share, pooled.citing_share) as citing_share,
    case
        when own.study is not null then 'this arm'
        when pooled.study is not null then 'all arms'
    end as citing_scope,
    pooled.method,
    framing.spans,
    framing.positive,
    framing.negative,
    framing.neutral,
    'Descriptive: these figures stand side by side, and do not show that one causes another.'
        as note
from gaps
left join citations as own
    on gaps.study = own.study and gaps.variable = own.feature and gaps.arm = own.arm
left join citations as pooled
    on gaps.study = pooled.study and gaps.variable = pooled.feature and pooled.arm is null
left join {{ ref('fct_corpus_framing') }} as framing
    on gaps.study = framing.study and gaps.variable = framing.feature
where pooled.study is not null or framing.study is not null
