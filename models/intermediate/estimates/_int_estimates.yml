models:
  - name: int_estimated_outcomes
    description: >
      One row per declared outcome that is no pilot, with the options whose shares are estimated.
    data_tests:
      - unique_key:
          arguments: {columns: [study, outcome]}

  - name: int_coded_masses
    description: >
      One row per arm, respondent, question and code that it gives any mass, in the outcome's own units.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, code]}

  - name: int_misses
    description: >
      One row per arm, quantity and subgroup, in studies with an unvalidated outcome: how far the
      arm's figures are from the humans' on the other questions, as a share of their scales.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, quantity, subgroup]}

  - name: int_worth
    description: >
      One row per arm and outcome: its `sample_gain` as a number of respondents.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome]}
