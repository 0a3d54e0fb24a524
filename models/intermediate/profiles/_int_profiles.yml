models:
  - name: int_scales
    description: One row per variable, alter attribute or outcome, with its labels and how to describe it.
    data_tests:
      - unique_key:
          arguments: {columns: [study, owner_kind, owner]}
  - name: int_numeric_values
    description: One row per respondent and numeric variable that has a value.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, variable]}
  - name: int_nominal_levels
    description: One row per respondent and level that they chose.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, variable, level]}

  - name: int_skipped_variables
    description: >
      One row per variable that enough respondents lack for regressions to set them apart.
    data_tests:
      - unique_key:
          arguments: {columns: [study, variable]}
  - name: int_option_outcomes
    description: One row per option of a nominal outcome that is analysed as a yes/no outcome of its own.
    data_tests:
      - unique_key:
          arguments: {columns: [study, outcome]}
