select
    spans.study,
    spans.variable as feature,
    spans.span_id,
    spans.text,
    consensus.labels[1] as direction,
    spans.source,
    spans.alias,
    spans.topic
from {{ ref('int_corpus_spans') }} as spans
left join {{ ref('int_item_labels') }} as consensus
    on spans.study = consensus.study
        and spans.span_id = consensus.item_id
        and consensus.rater_kind = 'consensus'
