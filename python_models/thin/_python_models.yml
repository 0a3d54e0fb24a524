models:
  - name: int_findings
    description: >
      One row per arm, outcome, metric and term, as computed by the respondiff_stats package.
      A study whose inputs have not changed is read from the workspace's cache.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}
  - name: int_readings
    description: One row per row of int_unread_replies, as read by the package respondiff.reading.
    data_tests:
      - unique_key:
          arguments: {columns: [reading_id]}
