with studies as (
    select * from {{ ref('rpt_studies') }}
),

outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

findings as (
    select * from {{ ref('rpt_findings') }}
),

paper as (
    select * from {{ ref('paper_findings') }}
),

ours as (
    select
        study,
        arm,
        kind,
        kind as compares_with,
        arm_label as label,
        is_synthetic,
        arm_position as position,
        outcome,
        metric,
        term,
        estimate,
        decimals
    from findings
    where
        (metric in ('jsd', 'emd', 'spearman', 'r2') and term is null)
        or (metric = 'coupling' and term is not null)
),

-- A study named after one of the paper's surveys gets that survey; any other gets all three,
-- in the original format only.
published as (
    select
        studies.study,
        concat_ws('/', 'paper', paper.survey, paper.format) as arm,
        'published' as kind,
        if(paper.format is null, 'human', 'ensemble') as compares_with,
        concat(
            'Paper, ', replace(paper.survey, '-', ' '), ': ',
            coalesce('13 LLMs, ' || replace(paper.format, '_', ' '), 'real respondents')
        ) as label,
        false as is_synthetic,
        dense_rank() over (
            order by
                paper.survey,
                list_position(['original', 'alternative_order', 'composite'], paper.format)
        ) as position,
        paper.outcome,
        paper.metric,
        paper.term,
        paper.estimate,
        3 as decimals
    from studies
    inner join paper
        on studies.study = paper.survey
            or (
                studies.study not in (select known.survey from paper as known)
                and coalesce(paper.format, 'original') = 'original'
            )
    where studies.has_paper_design
),

figures as (
    select * from ours
    union all by name
    select * from published
)

select
    figures.study,
    figures.arm,
    figures.kind,
    figures.label,
    figures.is_synthetic,
    case figures.compares_with
        when 'human' then null
        when 'ensemble' then 'Averages of several simulations'
        else 'Single simulations'
    end as heading,
    dense_rank() over (
        partition by figures.study
        order by
            figures.compares_with != 'human',
            figures.compares_with != 'ensemble',
            figures.kind = 'published',
            figures.position
    ) as position,
    figures.outcome,
    figures.metric,
    figures.term,
    case figures.metric
        when 'spearman' then 'Agreement (ρ)'
        when 'r2' then 'R²'
        when 'coupling' then 'Coupling with ' || outcomes.label || ' (ρ)'
        else upper(figures.metric)
    end as measure,
    coalesce(
        list_position(['jsd', 'emd', 'spearman', 'r2'], figures.metric), 5 + outcomes.position
    ) as measure_position,
    figures.estimate,
    figures.decimals
from figures
left join outcomes on figures.study = outcomes.study and figures.term = outcomes.outcome
