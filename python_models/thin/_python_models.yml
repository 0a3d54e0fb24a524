models:
  - name: int_distance_findings
    description: >
      One row per arm, outcome, metric and term: distances between the human and simulated distributions.
    data_tests: &finding_key
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}
  - name: int_agreement_findings
    description: >
      One row per arm, outcome, metric and term: means, correlations, subgroups and least-squares regressions.
    data_tests: *finding_key
  - name: int_prediction_findings
    description: >
      One row per arm, outcome, metric and term: the Elastic Net's R² and coefficients.
    data_tests: *finding_key
  - name: int_experiment_findings
    description: >
      One row per arm, outcome, metric and term: how answers move when a block is omitted or swapped.
    data_tests: *finding_key
  - name: int_choice_findings
    description: >
      One row per arm, nominal outcome, metric and term: shares, total variation and accuracy.
    data_tests: *finding_key
  - name: int_effect_findings
    description: >
      One row per arm, outcome, metric and condition: what a treatment does to the scores.
    data_tests: *finding_key
  - name: int_estimates
    description: One row per arm, question, quantity, term, subgroup and method.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, claim, quantity, term, subgroup, method]}
  - name: int_rankings
    description: One row per arm, outcome, criterion and term.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, criterion, term]}
  - name: int_readings
    description: One row per row of int_unread_replies, as read by the package respondiff.reading.
    data_tests:
      - unique_key:
          arguments: {columns: [reading_id]}
