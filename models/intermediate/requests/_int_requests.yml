models:
  - name: int_alter_descriptions
    description: One row per respondent, with their contacts and ties in words.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id]}
  - name: int_profile_blocks
    description: One row per respondent, level of detail and block, in words.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, detail, block]}
  - name: int_profile_texts
    description: One row per format and respondent, with the whole profile in words.
    data_tests:
      - unique_key:
          arguments: {columns: [study, format, respondent_id]}
  - name: int_question_texts
    description: >-
      One row per format, reasoning style, way of asking and page. A page is the text around the
      profile in one call, and `items` lists what it asks.
    data_tests:
      - unique_key:
          arguments: {columns: [study, format, is_cot, asked, page]}
  - name: int_survey_prompts
    description: One row per format, reasoning style, way of asking, respondent and page.
    data_tests:
      - unique_key:
          arguments: {columns: [study, format, is_cot, asked, respondent_id, page]}
  - name: int_arms
    description: One row per arm that answers for itself, as designed.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}
  - name: int_survey_requests
    description: >-
      One row per arm, respondent, item and replicate in today's plan. An item is a question as the
      respondent is shown it.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, item, replicate]}
  - name: int_survey_calls
    description: One row per distinct survey call in today's plan. It holds the items of its prompt.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id]}
  - name: int_journal_models
    description: One row per journal file, arm in it, and model of today's study that it stands for.
    data_tests:
      - unique_key:
          arguments: {columns: [study, journal_file, kind, arm, model]}
  - name: int_models
    description: One row per model or annotator, with what its replies have shown of it.
    data_tests:
      - unique_key:
          arguments: {columns: [study, role, model]}
  - name: int_rejection_runs
    description: One row per rejection that was part of a run, and so leaves its request due.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id, sequence]}
  - name: int_shown_conditions
    description: One row per respondent and condition that a model is shown for them; in a pilot, every one.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, treatment, condition]}
