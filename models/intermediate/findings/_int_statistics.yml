models:
  - name: int_analysis_settings
    description: One row per study, with the settings that the statistics take.
    data_tests:
      - unique_key:
          arguments: {columns: [study]}

  - name: int_findings
    description: >
      One row per arm, outcome, metric and term, from the Python model of each family of metrics.
      Those read a study whose inputs have not changed from the workspace's cache.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}

  - name: int_mixed_scores
    description: >
      One row per arm and outcome whose scores depend on which claims a respondent has, or are
      probabilities, so that their ranks mislead.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome]}

  - name: int_treated_scores
    description: >
      One row per score that follows a treatment, beside any matched human's. An ensemble's is freed of
      which members answered.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, condition]}
