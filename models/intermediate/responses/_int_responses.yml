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
      One row per arm, respondent, question, condition and value from 0 to 1, humans and ensembles included.
      `mass` sums to 1 for each question, and `answers` counts the usable answers behind it.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, condition, value]}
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
  - name: int_answer_values
    description: One row per row of fct_answer_probabilities or, if it is nominal, per that and option outcome.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, condition, replicate, code]}
  - name: int_choices
    description: One row per arm, ensembles too, respondent, nominal question and option that it gives any mass.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, code]}
  - name: int_draw_variances
    description: One row per respondent and question that an arm answered with probabilities, with the variance of a draw.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim]}
