select
    study,
    alias_words,
    topic_words,
    is_alias_first,
    text,
    source
from {{ source('tracing', 'corpus_hits') }}
