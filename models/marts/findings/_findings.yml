models:
  - name: fct_findings
    description: >
      One row per arm, outcome, metric and term. `dim_metrics` lists the metrics. Scores run from
      0 to 1. Subgroups and nominal levels of under 10 respondents have no row.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}
      - in_catalogue:
          name: every_metric_is_in_the_catalogue
          arguments: {catalogue: "ref('dim_metrics')", columns: [metric]}
    columns:
      - &study {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - name: arm
        data_type: varchar
        description: '{{ doc("arm") }} Null for `variance_share`, which spans the model arms.'
      - &outcome {name: outcome, data_type: varchar, description: '{{ doc("outcome") }}'}
      - {name: metric, data_type: varchar, description: "The statistic, such as `r2` or `emd`."}
      - name: term
        data_type: varchar
        description: "The claim, block, feature, subgroup, option, condition or later outcome; null for the whole score."
      - {name: estimate, data_type: double, description: "Null when undefined; `note` says why."}
      - {name: ci_low, data_type: double, description: "The lower end of the 95% interval."}
      - {name: ci_high, data_type: double, description: "The upper end of the 95% interval."}
      - name: p_value
        data_type: double
        description: "Of its being 0. Holm-adjusted over its features, blocks, subgroups or claims, except for `emd`, `jsd` and `block_gap`."
      - name: reference
        data_type: double
        description: >
          What to read the estimate against. `dim_metrics.reference_kind` says what it is.
      - {name: n, data_type: integer, description: "The respondents that the figure rests on."}
      - {name: note, data_type: varchar, description: "Why a figure is null, or a warning on it."}

  - name: fct_verdicts
    description: One row per simulated arm, outcome, question and term.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term]}
    columns:
      - *study
      - {name: arm, data_type: varchar, description: '{{ doc("arm") }}'}
      - *outcome
      - name: question
        data_type: varchar
        description: "One of the questions in `dim_verdicts`."
      - name: term
        data_type: varchar
        description: "The block; for `coupling` the later outcome; for `effect`, `TREATMENT=CODE`."
      - name: verdict
        data_type: varchar
        description: >
          `matches` when the whole interval is inside the margin; `differs`, `inflated`, `deflated`,
          `overweighted` or `underweighted` when the arm departs; `tracks` or `unrelated` for
          agreement; `adds` or `adds_nothing` for usefulness; `uses` or `ignores` for an experiment;
          `attenuated`, `exaggerated`, `reversed` or `invented` for a treatment's effect;
          `unclear` when the data cannot tell.
      - name: sentence
        data_type: varchar
        description: "The verdict in words, with its figures, margin and caveats."
        constraints: [{type: not_null}]
      - name: is_adverse
        data_type: boolean
        description: "The arm departs from what a perfect simulator would do."
      - name: is_low_coverage
        data_type: boolean
        description: "The arm's share of usable answers is below `analysis.margins.coverage`."
      - {name: position, data_type: integer, description: "The order of the questions, from 1."}
      - name: unclear_because
        data_type: varchar
        description: >
          For `unclear`: `none_found`, `suspected`, or `not_judged` when there is too little to
          judge by.
      - name: ruled_out
        data_type: double
        description: "For those that were judged: the size beyond which the interval rules it out."
      - name: respondents_needed
        data_type: bigint
        description: "For those that were judged: about how many respondents would settle it."
