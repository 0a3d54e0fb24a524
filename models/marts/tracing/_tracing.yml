models:
  - name: fct_reasoning_mentions
    description: >-
      One row per arm, distinct chain and variable that an annotator named or a word matched.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, chain_id, feature]}
    columns:
      - &study {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - &arm {name: arm, data_type: varchar, description: '{{ doc("arm") }}'}
      - name: request_id
        data_type: varchar
        description: "A call that gave the chain; null for an import."
      - &feature
        name: feature
        data_type: varchar
        description: "The variable's key in study.yml."
      - name: is_retained
        data_type: boolean
        description: "Every annotator named it. Null while an annotator's answer is missing."
      - {name: chain_id, data_type: varchar, description: "Identifies the chain's text."}
      - &method
        name: method
        data_type: varchar
        description: "`model-labelled`, or `word matching` in a study without annotators."
      - name: votes
        data_type: integer
        description: "How many annotators named it; null under word matching."

  - name: fct_reasoning_summary
    description: One row per arm that has chains, and one for each such study.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}
    columns:
      - *study
      - &any_arm
        name: arm
        data_type: varchar
        description: "The arm, or null for all of the study's arms together."
      - *method
      - {name: chains, data_type: bigint, description: "Distinct chains."}
      - &coded_chains
        name: coded_chains
        data_type: bigint
        description: "Chains that every annotator has coded. Under word matching, all chains."
      - name: mean_variables
        data_type: double
        description: "Retained variables per coded chain."
      - {name: sd_variables, data_type: double, description: "Their standard deviation."}
      - name: mean_jaccard
        data_type: double
        description: "Mean overlap of two annotators' variables, over the pairs that answered."
      - name: unknown_names
        data_type: bigint
        description: "Names given by annotators that are no variable of the study."

  - name: fct_reasoning_citations
    description: One row per arm that has chains (or all arms) and variable (or whole block).
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, block, feature]}
    columns:
      - *study
      - *any_arm
      - *method
      - &block {name: block, data_type: varchar, description: '{{ doc("block") }}'}
      - {name: block_label, data_type: varchar, description: "The block's name for display."}
      - name: feature
        data_type: varchar
        description: "The variable's key, or null for any variable of the block."
      - &label {name: label, data_type: varchar, description: '{{ doc("label") }}'}
      - *coded_chains
      - name: citing_chains
        data_type: bigint
        description: "Coded chains in which it is retained."
      - {name: citing_share, data_type: double, description: "Their share of the coded chains."}

  - name: fct_corpus_spans
    description: One row per variable and distinct passage that holds an alias and a topic word.
    data_tests:
      - unique_key:
          arguments: {columns: [study, span_id]}
    columns:
      - *study
      - *feature
      - {name: span_id, data_type: varchar, description: "Identifies the variable and the text."}
      - {name: text, data_type: varchar, description: "Up to three sentences."}
      - name: direction
        data_type: varchar
        description: "Model-labelled `positive`, `negative` or `neutral`; null until all have answered."
      - {name: source, data_type: varchar, description: "The shard's file name, or `OLMoTrace`."}
      - {name: alias, data_type: varchar, description: "An alias that found it."}
      - {name: topic, data_type: varchar, description: "The topic word beside that alias."}

  - name: fct_corpus_framing
    description: One row per variable of a study that has a corpus.
    data_tests:
      - unique_key:
          arguments: {columns: [study, feature]}
    columns:
      - *study
      - *feature
      - *block
      - *label
      - &spans
        name: spans
        data_type: bigint
        description: "The variable's distinct spans in the corpus."
      - &positive
        name: positive
        data_type: bigint
        description: "Spans that every annotator called positive. Model-labelled."
      - &negative
        name: negative
        data_type: bigint
        description: "Spans that every annotator called negative. Model-labelled."
      - &neutral
        name: neutral
        data_type: bigint
        description: "Spans called neutral, or on which annotators differ. Model-labelled."
      - {name: unlabelled, data_type: bigint, description: "Spans that lack an annotator's answer."}
      - name: is_shown
        data_type: boolean
        description: "It has the five spans that the figure needs."

  - name: fct_label_agreement
    description: One row per kind of item and panel of raters.
    data_tests:
      - unique_key:
          arguments: {columns: [study, subject, raters]}
    columns:
      - *study
      - {name: subject, data_type: varchar, description: "`chain` or `span`."}
      - name: raters
        data_type: varchar
        description: "`models`, `coders`, `coders and models` or `coders and word matching`."
      - name: statistic
        data_type: varchar
        description: "`jaccard`, the mean over pairs, for chains; Fleiss' `kappa` for spans."
      - name: estimate
        data_type: double
        description: "Its value. Kappa is null when every label is the same."
      - {name: items, data_type: bigint, description: "The chains or spans that it rests on."}

  - name: fct_variable_evidence
    description: >-
      One row per slope gap in a study that has chains or a corpus, beside how often reasoning cites
      the variable and how the corpus frames it. Descriptive, not causal.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, term]}
    columns:
      - *study
      - *arm
      - &outcome {name: outcome, data_type: varchar, description: '{{ doc("outcome") }}'}
      - *feature
      - name: term
        data_type: varchar
        description: "The variable, or variable=Level for a level of a nominal one."
      - *block
      - *label
      - name: slope_gap
        data_type: double
        description: "The simulated slope minus the human one, per SD of the term."
      - {name: ci_low, data_type: double, description: "Its interval's lower end."}
      - {name: ci_high, data_type: double, description: "Its interval's upper end."}
      - {name: p_value, data_type: double, description: "Holm-adjusted."}
      - name: citing_share
        data_type: double
        description: "The share of coded chains that cite the variable."
      - name: citing_scope
        data_type: varchar
        description: "Whose chains: `this arm`, or `all arms` where it has none of its own."
      - *method
      - *spans
      - *positive
      - *negative
      - *neutral
      - {name: note, data_type: varchar, description: "What the row does not show."}
