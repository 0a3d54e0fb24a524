models:
  - name: int_unread_replies
    description: One row per distinct reply that is not a clean answer, for int_readings to read.
    data_tests:
      - unique_key:
          arguments: {columns: [reading_id]}
  - name: int_survey_replies
    description: One row per reply to a planned survey call, parsed.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id, sequence]}
  - name: int_imported_replies
    description: One row per imported reply, parsed.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, replicate]}
  - name: int_claim_scores
    description: One row per arm, respondent and answered question, scaled to 0..1.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim]}
