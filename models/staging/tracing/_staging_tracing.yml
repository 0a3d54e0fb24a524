sources:
  - name: tracing
    schema: raw
    description: What the loader read from the corpus and from coders' sheets.
    tables:
      - name: corpora
      - name: corpus_hits
      - name: coder_labels

models:
  - name: stg_corpora
    description: One row per study that has a corpus.
    data_tests:
      - unique_key:
          arguments: {columns: [study]}

  - name: stg_corpus_hits
    description: One row per query and span that the scan of local shards kept for it.
    data_tests:
      - unique_key:
          arguments: {columns: [study, alias_words, topic_words, is_alias_first, text]}

  - name: stg_coder_labels
    description: One row per coder and chain or span that they coded.
    data_tests:
      - unique_key:
          arguments: {columns: [study, item_id, coder]}
