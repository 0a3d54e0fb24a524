models:
  - name: int_report_terms
    description: One row per thing that a finding's term can name, with its readable name.
    data_tests:
      - unique_key:
          arguments: {columns: [study, kind, outcome, term]}
