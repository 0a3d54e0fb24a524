models:
  - name: int_reasoning_chains
    description: One row per distinct text of reasoning behind a usable answer.
    data_tests:
      - unique_key:
          arguments: {columns: [study, chain_id]}

  - name: int_corpus_queries
    description: >-
      One row per variable, alias, topic word and order of the two. request_id is null unless the
      study names OLMoTrace.
    data_tests:
      - unique_key:
          arguments: {columns: [study, variable, alias_words, topic_words, is_alias_first]}

  - name: int_corpus_spans
    description: One row per variable and distinct span, from local shards or OLMoTrace.
    data_tests:
      - unique_key:
          arguments: {columns: [study, span_id]}

  - name: int_tracing_prompts
    description: One row per chain or span to annotate, and per query to trace.
    data_tests:
      - unique_key:
          arguments: {columns: [study, item_id]}

  - name: int_tracing_calls
    description: One row per planned call to an annotator or to OLMoTrace.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id]}

  - name: int_tracing_replies
    description: One row per reply to a planned annotation or trace, with the names it gives.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id, sequence]}

  - name: int_item_labels
    description: >-
      One row per chain or span and rater: an annotator, a coder, or the consensus that the findings
      rest on. A chain's labels are variables; a span has one direction.
    data_tests:
      - unique_key:
          arguments: {columns: [study, item_id, rater_kind, rater]}
