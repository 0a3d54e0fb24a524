with studies as (
    select * from {{ ref('rpt_studies') }}
),

findings as (
    select * from {{ ref('rpt_findings') }}
),

metrics as (
    select * from {{ ref('rpt_shown_metrics') }}
    where in_scorecard
),

terms as (
    select * from {{ ref('int_report_terms') }}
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
        arm_position as position,
        outcome,
        metric,
        term,
        term_label,
        term_position,
        estimate,
        decimals
    from findings
    where is_on_scores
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
        dense_rank() over (
            order by
                paper.survey,
                list_position(['original', 'alternative_order', 'composite'], paper.format)
        ) as position,
        paper.outcome,
        paper.metric,
        paper.term,
        terms.label as term_label,
        terms.position as term_position,
        paper.estimate,
        3 as decimals
    from studies
    inner join paper
        on studies.study = paper.survey
            or (
                studies.study not in (select known.survey from paper as known)
                and coalesce(paper.format, 'original') = 'original'
            )
    left join terms
        on studies.study = terms.study and terms.kind = 'outcome' and paper.term = terms.term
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
    concat_ws(': ', metrics.label, figures.term_label) as metric_label,
    dense_rank() over (
        partition by figures.study order by metrics.position, figures.term_position, figures.term
    ) as metric_position,
    figures.estimate,
    figures.decimals
from figures
inner join metrics on figures.study = metrics.study and figures.metric = metrics.metric
