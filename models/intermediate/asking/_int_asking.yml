models:
  - name: int_request_queue
    description: One row per request that is due or held, in the order of sending.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id]}
  - name: int_request_messages
    description: One row per request that is due or held, with its messages and its scale.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id]}
  - name: int_arm_progress
    description: One row per planned arm and kind of request, with what its calls have shown so far.
    data_tests:
      - unique_key:
          arguments: {columns: [study, kind, arm]}
  - name: int_replaced_replies
    description: One row per stale reply and arm that has calls due in its place, with the cause.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id, arm]}
  - name: int_study_accounts
    description: One row per study that has made calls, with what they cost.
    data_tests:
      - unique_key:
          arguments: {columns: [study]}

exposures:
  - name: ask
    type: application
    description: What `respondiff plan` and `respondiff ask` read.
    owner: {name: respondiff}
    depends_on:
      - ref('int_request_queue')
      - ref('int_request_messages')
      - ref('int_arm_progress')
      - ref('int_replaced_replies')
      - ref('int_study_accounts')
