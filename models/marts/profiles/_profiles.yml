models:
  - name: dim_studies
    description: One row per study.
    data_tests:
      - unique_key:
          arguments: {columns: [study]}
    columns:
      - &study {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - {name: title, data_type: varchar, description: "The study's title, or else its name."}
      - {name: note, data_type: varchar, description: "What the study says about its data."}
      - {name: is_synthetic, data_type: boolean, description: "The respondents are generated."}
      - {name: seed, data_type: integer, description: "Seeds folds, resamples and samples."}
      - name: resamples
        data_type: integer
        description: "Bootstrap resamples; 0 means no intervals."
      - name: respondents
        data_type: integer
        description: "Respondents in the survey file, after `where`, less those of weight 0."
      - name: is_weighted
        data_type: boolean
        description: "Their weights are not all the same."
      - name: effective_respondents
        data_type: double
        description: "Kish's effective size of those who were sampled, which allows for the weights alone."
      - name: largest_weight
        data_type: double
        description: "As a multiple of the mean weight."
      - name: strata
        data_type: integer
        description: "After pooling those with one cluster."
      - name: clusters
        data_type: integer
        description: "As many as respondents, unless the survey names a `cluster`."
      - name: sampled
        data_type: integer
        description: "Those who were drawn to answer: everyone, unless the survey has `sampled`."

  - name: dim_respondents
    description: One row per respondent, with their place in the sampling design.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id]}
    columns:
      - *study
      - &respondent_id {name: respondent_id, data_type: varchar, description: '{{ doc("respondent_id") }}'}
      - name: weight
        data_type: double
        description: "As in the survey, or else 1."
      - name: stratum
        data_type: integer
        description: "Numbered in the order of the names. One with a single cluster takes the next number."
      - name: cluster
        data_type: integer
        description: "Numbered through all the strata."
      - name: is_sampled
        data_type: boolean
        description: "False for those who lend only their profile."

  - name: dim_variables
    description: One row per profile variable.
    data_tests:
      - unique_key:
          arguments: {columns: [study, variable]}
    columns:
      - *study
      - &variable {name: variable, data_type: varchar, description: '{{ doc("variable") }}'}
      - &block {name: block, data_type: varchar, description: '{{ doc("block") }}'}
      - name: block_label
        data_type: varchar
        description: "The block's name as shown to readers."
      - name: block_position
        data_type: integer
        description: "The block's place in study.yml, from 1."
      - &label {name: label, data_type: varchar, description: '{{ doc("label") }}'}
      - &position {name: position, data_type: integer, description: '{{ doc("position") }}'}
      - name: kind
        data_type: varchar
        description: "`column`, `items`, `checked`, `size`, `density`, `mean` or `share`."
      - {name: is_nominal, data_type: boolean, description: "Its codes are unordered categories."}
      - {name: aliases, data_type: "varchar[]", description: "Other names that study.yml gives it."}

  - name: dim_features
    description: One row per predictor in the regressions.
    data_tests:
      - unique_key:
          arguments: {columns: [study, feature]}
    columns:
      - *study
      - &feature {name: feature, data_type: varchar, description: '{{ doc("feature") }}'}
      - *variable
      - name: level
        data_type: varchar
        description: "The level that an indicator marks; null for a numeric variable."
      - *block
      - *label
      - *position
      - name: median
        data_type: double
        description: "The median among those who answered."
      - name: stand_in
        data_type: double
        description: >
          What regressions use for a missing value: the median, or 0 for a level of a variable that
          10 or more respondents lack.
      - name: marks_no_answer
        data_type: boolean
        description: "It is 1 for those who lack the variable."

  - name: fct_profile_features
    description: One row per respondent and feature.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, feature]}
    columns:
      - *study
      - *respondent_id
      - *block
      - *feature
      - name: value
        data_type: double
        description: "The value after reverse coding; null when missing."

  - name: fct_respondent_groups
    description: One row per respondent and subgroup that they belong to.
    data_tests:
      - unique_key:
          arguments: {columns: [study, respondent_id, variable, level]}
    columns:
      - *study
      - *respondent_id
      - *variable
      - &level {name: level, data_type: varchar, description: '{{ doc("level") }}'}
      - &subgroup {name: subgroup, data_type: varchar, description: '{{ doc("subgroup") }}'}

  - name: dim_subgroups
    description: One row per subgroup, with a name that says who is in it.
    data_tests:
      - unique_key:
          arguments: {columns: [study, subgroup]}
    columns:
      - *study
      - *subgroup
      - *variable
      - *level
      - *label
      - *position

  - name: dim_outcomes
    description: One row per outcome, and per option of a nominal one that is analysed as a yes/no answer.
    data_tests:
      - unique_key:
          arguments: {columns: [study, outcome]}
    columns:
      - *study
      - &outcome {name: outcome, data_type: varchar, description: '{{ doc("outcome") }}'}
      - *label
      - *position
      - {name: question, data_type: varchar, description: "The question's wording."}
      - {name: low, data_type: double, description: "The lowest legal answer, which scores 0."}
      - {name: high, data_type: double, description: "The highest legal answer, which scores 1."}
      - {name: claims, data_type: integer, description: "How many questions make up the score."}
      - name: kind
        data_type: varchar
        description: "`ordered`, `nominal`, or `option` for `OUTCOME=CODE`, which is 1 for choosing that option."
      - name: option_of
        data_type: varchar
        description: "For an option, its nominal outcome."
      - name: treatment
        data_type: varchar
        description: "The treatment that came before it."
      - name: is_pilot
        data_type: boolean
        description: "No human had that treatment, so everyone is simulated in every condition."
      - name: is_unvalidated
        data_type: boolean
        description: "No human answered it: it has no column, or it is a pilot."

  - name: dim_conditions
    description: One row per treatment and condition.
    data_tests:
      - unique_key:
          arguments: {columns: [study, treatment, condition]}
    columns:
      - *study
      - name: treatment
        data_type: varchar
        description: "Its key in study.yml."
      - name: condition
        data_type: double
        description: "The condition's code."
      - name: term
        data_type: varchar
        description: "`TREATMENT=CODE`, as in `fct_findings`."
      - name: treatment_label
        data_type: varchar
        description: "The treatment's name as shown to readers."
      - *label
      - name: is_control
        data_type: boolean
        description: "The others are compared with it."
      - name: control_label
        data_type: varchar
        description: "The control's name."
      - name: is_run
        data_type: boolean
        description: "Humans were assigned to it. If not, it is a pilot."
      - name: text
        data_type: varchar
        description: "What a model is shown."
      - {name: adjust, data_type: "varchar[]", description: "The variables that are covariates."}
      - *position

  - name: dim_questions
    description: One row per outcome and claim.
    data_tests:
      - unique_key:
          arguments: {columns: [study, outcome, claim]}
    columns:
      - *study
      - *outcome
      - {name: claim, data_type: varchar, description: '{{ doc("claim") }}'}
      - {name: claim_text, data_type: varchar, description: "The claim's wording."}
      - *position

  - name: fct_checks
    description: One row per check of a survey file or column.
    data_tests:
      - unique_key:
          arguments: {columns: [study, file, check_name, column_name, message]}
    columns:
      - *study
      - {name: file, data_type: varchar, description: "The file that was checked."}
      - {name: check_name, data_type: varchar, description: "What was checked."}
      - {name: column_name, data_type: varchar, description: "The column, if the check has one."}
      - name: severity
        data_type: varchar
        description: "`error` stops everything; `warning` does not."
      - {name: is_passed, data_type: boolean, description: "The check found nothing."}
      - {name: failed_rows, data_type: integer, description: "How many rows it found."}
      - {name: message, data_type: varchar, description: "What was found, with rows and values."}
      - name: public_message
        data_type: varchar
        description: "The same without any id, row or value."
