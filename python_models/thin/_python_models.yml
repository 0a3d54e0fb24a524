models:
  - name: int_findings
    description: >
      One row per arm, outcome, metric and term, as computed by the respondiff_stats package.
      A study whose inputs have not changed is read from the workspace's cache.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}
