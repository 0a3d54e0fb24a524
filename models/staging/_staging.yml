sources:
  - name: raw
    description: What the loader read from study.yml, the checked survey files and the journals.
    tables:
      - name: studies
      - name: margins
      - name: scales
      - name: scale_labels
      - name: variables
      - name: items
      - name: questions
      - name: conditions
      - name: models
      - name: formats
      - name: imports
      - name: templates
      - name: respondents
      - name: sampling
      - name: assignments
      - name: profile_answers
      - name: alters
      - name: alter_answers
      - name: alter_ties
      - name: human_answers
      - name: imported_answers
      - name: imported_probabilities
      - name: check_results
      - name: replies

models:
  - name: stg_studies
    description: One row per study.
    data_tests:
      - unique_key:
          arguments: {columns: [study]}
  - name: stg_margins
    description: One row per study and verdict margin.
    data_tests:
      - unique_key:
          arguments: {columns: [study, name]}
  - name: stg_scales
    description: One row per variable, alter attribute or outcome.
    data_tests:
      - unique_key:
          arguments: {columns: [study, owner_kind, owner]}
  - name: stg_scale_labels
    description: One row per labelled code of a scale.
    data_tests:
      - unique_key:
          arguments: {columns: [study, owner_kind, owner, code]}
  - name: stg_variables
    description: One row per profile variable.
    data_tests:
      - unique_key:
          arguments: {columns: [study, variable]}
  - name: stg_items
    description: One row per item of a multi-item variable.
    data_tests:
      - unique_key:
          arguments: {columns: [study, variable, item]}
  - name: stg_questions
    description: One row per outcome and claim.
    data_tests:
      - unique_key:
          arguments: {columns: [study, outcome, claim]}
  - name: stg_conditions
    description: One row per treatment and condition.
    data_tests:
      - unique_key:
          arguments: {columns: [study, treatment, condition]}
  - name: stg_models
    description: One row per model or annotator.
    data_tests:
      - unique_key:
          arguments: {columns: [study, role, model]}
  - name: stg_formats
    description: One row per prompt format of a study that has models.
    data_tests:
      - unique_key:
          arguments: {columns: [study, format]}
  - name: stg_imports
    description: One row per import.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}
  - name: stg_templates
    description: One row per template that a study replaces.
    data_tests:
      - unique_key:
          arguments: {columns: [study, template]}
  - name: stg_respondents
    description: One row per respondent.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id]}
  - name: stg_sampling
    description: One row per respondent, with nulls for what the survey does not declare.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id]}
  - name: stg_assignments
    description: One row per respondent and treatment in which they had a condition.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, treatment]}
  - name: stg_profile_answers
    description: One row per answered profile item, or per ticked box of one.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, variable, item, code, label]}
  - name: stg_alters
    description: One row per alter.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, alter_number]}
  - name: stg_alter_answers
    description: One row per known attribute of an alter, or per ticked box of one.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, alter_number, attribute, code, label]}
  - name: stg_alter_ties
    description: One row per pair of alters whose tie is known.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, alter_a, alter_b]}
  - name: stg_human_answers
    description: One row per question that a respondent answered.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, outcome, claim]}
  - name: stg_imported_answers
    description: One row per imported reply.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, replicate]}
  - name: stg_imported_probabilities
    description: One row per usable imported answer and code that it gives any probability.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, replicate, code]}
  - name: stg_check_results
    description: One row per check of a file or column.
    data_tests:
      - unique_key:
          arguments: {columns: [study, file, check_name, column_name, message]}
  - name: stg_replies
    description: One row per journalled call.
    data_tests:
      - unique_key:
          arguments: {columns: [study, request_id, sequence]}
