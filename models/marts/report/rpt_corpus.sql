select
    study,
    feature,
    label,
    spans,
    positive,
    negative,
    neutral,
    unlabelled
from {{ ref('fct_corpus_framing') }}
where is_shown
