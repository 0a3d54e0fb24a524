models:
  - name: int_unread_replies
    description: One row per distinct reply that is not a clean answer, for int_readings to read.
    data_tests:
      - unique_key:
          arguments: {columns: [reading_id]}
  - name: int_survey_replies
    description: One row per reply to a planned survey call and item of that call, parsed.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id, sequence, item]}
  - name: int_imported_replies
    description: One row per imported reply, parsed.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, replicate]}
  - name: int_masses
    description: >-
      One row per arm, respondent, question and value from 0 to 1, humans and ensembles included.
      `mass` sums to 1 for each question, and `answers` counts the usable answers behind it.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, value]}
  - name: int_respondent_nonresponse
    description: One row per arm and respondent whom it was asked about, with the unusable replies.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id]}

  - name: int_pooled_arms
    description: >
      One row per arm, with the ensembles of those that answered, and each arm's members.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}
