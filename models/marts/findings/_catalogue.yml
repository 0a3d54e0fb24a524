# The catalogue belongs to no study. Its rows are in seeds/catalogue/.
models:
  - name: dim_metrics
    description: One row per metric that `fct_findings` may hold.
    data_tests:
      - unique_key:
          arguments: {columns: [metric]}
    columns:
      - {name: metric, data_type: varchar, description: "Its name in `fct_findings`."}
      - {name: position, data_type: integer, description: "Its order in tables."}
      - {name: topic, data_type: varchar, description: "Its heading in the glossary."}
      - name: label
        data_type: varchar
        description: "A name short enough to head a column."
        constraints: &required [{type: not_null}]
      - name: definition
        data_type: varchar
        description: "What it is, as a phrase that can follow the label and a colon."
        constraints: *required
      - name: term_kind
        data_type: varchar
        description: >
          What its `term` names: `claim` (or null for the score), `outcome`, `block`, `feature`,
          `subgroup`, `source`, `option`, `condition` or `contrast`. Null if it has no term.
      - name: outcome_kind
        data_type: varchar
        description: "The outcomes that it applies to: `nominal` ones, or `ordered` ones and options."
      - {name: lowest, data_type: double, description: "The least it can be; null if unbounded."}
      - {name: highest, data_type: double, description: "The most it can be; null if unbounded."}
      - {name: ci_floor, data_type: double, description: "Where its interval is cut below, if it is."}
      - {name: ci_cap, data_type: double, description: "Where its interval is cut above, if it is."}
      - name: reference_kind
        data_type: varchar
        description: >
          What its `reference` is: `humans`, `perfect_simulator`, `noise_floor`, `ceiling`,
          `profile_alone` or `asking_again`. Null if it has none.
      - name: comparison
        data_type: varchar
        description: >
          `difference` or `ratio` if the estimate is the arm's own figure minus, or divided by, the
          reference. Null if the estimate is itself of the same kind as the reference.
      - name: compares
        data_type: varchar
        description: "The metric that is that own figure, if any is."
      - name: centred_metric
        data_type: varchar
        description: "The metric that takes its place where respondents saw different claims."
      - name: nominal_metric
        data_type: varchar
        description: "The metric that takes its place for a nominal outcome."
      - name: compared_measure
        data_type: varchar
        description: "What a sentence calls that own figure."
      - name: reach
        data_type: double
        description: "For the disclosure rule: one of n people moves it by at most reach / n."
        constraints: *required
      - name: reach_factor
        data_type: varchar
        description: >
          For a reach that grows with the estimate: `square` multiplies it by the estimate's square,
          `chi_square` by the root of n times the estimate, and `people` by (n + estimate)² / n.
      - name: is_private
        data_type: boolean
        description: "For the disclosure rule: it can describe a small cell, so it is never published."
      - name: uses_stand_in
        data_type: boolean
        description: >
          For the disclosure rule: its reference describes the humans so directly that nearly equal
          samples are all published with the same one.
      - {name: in_summary, data_type: boolean, description: "It is a column of the terminal's summary."}
      - {name: in_scorecard, data_type: boolean, description: "It is a column on the report's first page."}
      - name: latex_table
        data_type: varchar
        description: >
          The export's LaTeX table that holds it, if any: `agreement` or `predictability` for the
          score, `coupling` for pairs of outcomes, `blocks` for blocks.

  - name: dim_verdicts
    description: One row per question and verdict that `fct_verdicts` may hold.
    data_tests:
      - unique_key:
          arguments: {columns: [question, verdict]}
    columns:
      - {name: question, data_type: varchar, description: "Its name in `fct_verdicts`."}
      - {name: verdict, data_type: varchar, description: "Its name in `fct_verdicts`."}
      - {name: label, data_type: varchar, description: "The verdict in the report's grid."}
      - name: headline
        data_type: varchar
        description: "How its sentence opens. `{term}` stands for the block, the other outcome or the contrast."
        constraints: *required
      - {name: tone, data_type: varchar, description: "`holds`, `departs`, `weak` or `unclear`."}
      - name: is_adverse
        data_type: boolean
        description: "The arm departs from what a perfect simulator would do."
      - {name: in_summary, data_type: boolean, description: "The terminal's summary gives its sentence."}
      - {name: question_label, data_type: varchar, description: "The question as a heading."}
      - {name: preposition, data_type: varchar, description: "What joins that heading to a term."}
      - {name: metric, data_type: varchar, description: "The metric that the question rests on."}
      - {name: second_metric, data_type: varchar, description: "Another that its sentence quotes."}
      - {name: position, data_type: integer, description: "The order of the questions, from 1."}
      - name: sought
        data_type: varchar
        description: >
          What the question looks for: `departure`, `positive correlation`, `gain` or `effect`.
