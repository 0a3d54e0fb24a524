select
    variables.study,
    variables.variable as feature,
    variables.block,
    variables.label,
    count(spans.span_id) as spans,
    count(*) filter (where spans.direction = 'positive') as positive,
    count(*) filter (where spans.direction = 'negative') as negative,
    count(*) filter (where spans.direction = 'neutral') as neutral,
    count(spans.span_id) - count(spans.direction) as unlabelled,
    count(spans.span_id) >= 5 as is_shown
from {{ ref('dim_variables') }} as variables
inner join {{ ref('stg_corpora') }} as corpora on variables.study = corpora.study
left join {{ ref('fct_corpus_spans') }} as spans
    on variables.study = spans.study and variables.variable = spans.feature
group by variables.study, variables.variable, variables.block, variables.label
