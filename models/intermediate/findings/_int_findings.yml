models:
  - name: int_neglected_groups
    description: One row per arm that clearly answers less for some subgroup, naming the worst.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}

  - name: int_experiment_shifts
    description: >
      One row per experiment arm, respondent and outcome: how far their answers moved when the block
      was changed, and when the same prompt was asked again, as shares of the scale.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome]}

  - name: int_verdict_questions
    description: >
      One row per arm, outcome, question and term that gets a verdict, with the metrics to judge by.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term]}

  - name: int_verdict_evidence
    description: >
      One row per arm, outcome, question, term and subgroup: the finding that the question rests on,
      its margin, and any reason (`doubt`) why it cannot be judged.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term, subgroup]}

  - name: int_verdict_checks
    description: >
      One row per finding of a further check, which can overturn what a question's own metric says.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, metric, own_term]}

  - name: int_verdict_levels
    description: >
      One row per study and question: the p that is significant among its family's tests.
    data_tests:
      - unique_key:
          arguments: {columns: [study, question]}

  - name: int_verdict_tests
    description: >
      One row per row of int_verdict_evidence, with the results of its tests and further checks.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term, subgroup]}

  - name: int_verdict_rulings
    description: >
      One row per arm, outcome, question and term, with the verdict that its own tests give.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term]}

  - name: int_verdicts
    description: >
      One row per ruling, reviewed beside the arm's experiments and members, with why it is unclear.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term]}
      - in_catalogue:
          name: every_verdict_is_in_the_catalogue
          arguments: {catalogue: "ref('dim_verdicts')", columns: [question, verdict]}

  - name: int_stated_verdicts
    description: >
      One row per verdict that is stated. A nominal outcome's is that of its most telling option.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, stated_outcome, question, term]}
