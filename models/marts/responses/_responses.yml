models:
  - name: dim_arms
    description: One row per arm.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}
    columns:
      - &study {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - &arm {name: arm, data_type: varchar, description: '{{ doc("arm") }}'}
      - name: kind
        data_type: varchar
        description: "`human`, `model`, `import`, `ensemble` or `experiment`."
      - {name: model, data_type: varchar, description: '{{ doc("model") }}'}
      - {name: format, data_type: varchar, description: '{{ doc("format") }}'}
      - {name: label, data_type: varchar, description: '{{ doc("label") }}'}
      - {name: position, data_type: integer, description: '{{ doc("position") }}'}
      - name: asked
        data_type: varchar
        description: "Whether questions were put `separately` or `together`."
      - name: saw_more
        data_type: boolean
        description: "The simulator knew more about respondents than the profile holds."
      - name: is_synthetic
        data_type: boolean
        description: "A script generated the answers, not a person or an LLM."
      - {name: answers_averaged, data_type: integer, description: "Members times replicates."}
      - name: experiment
        data_type: varchar
        description: "`omit`, `swap`, or `repeat` for their control."
      - name: experiment_block
        data_type: varchar
        description: "The block that is omitted or swapped."
      - name: base_arm
        data_type: varchar
        description: "The arm that an experiment is compared with."
      - name: repeat_arm
        data_type: varchar
        description: "The arm that asks the base prompt again."
      - name: same_as
        data_type: varchar
        description: "The model key whose replies this arm shares. If set, it joins no ensemble."
      - name: planned_answers
        data_type: bigint
        description: "Answers planned; for an import, the questions that humans answered; for an ensemble, its longest plan for each member."
      - {name: usable_answers, data_type: bigint, description: "Of those, how many can be scored."}
      - {name: coverage, data_type: double, description: "Usable over planned answers."}
      - name: reasoning
        data_type: varchar
        description: "`none`, `cot`, or `native` for a model that thinks, whatever study.yml says."

  - name: dim_ensemble_members
    description: One row per ensemble and member.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, member_arm]}
    columns:
      - *study
      - *arm
      - name: member_arm
        data_type: varchar
        description: "An arm whose scores the ensemble averages."

  - name: fct_responses
    description: >-
      One row per arm, respondent, question, condition and replicate. Ensembles have scores but no
      responses, and a question that a human or an import skipped has no row.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, condition, replicate]}
    columns:
      - *study
      - *arm
      - &respondent_id {name: respondent_id, data_type: varchar, description: '{{ doc("respondent_id") }}'}
      - &outcome {name: outcome, data_type: varchar, description: '{{ doc("outcome") }}'}
      - &claim {name: claim, data_type: varchar, description: '{{ doc("claim") }}'}
      - &replicate {name: replicate, data_type: integer, description: '{{ doc("replicate") }}'}
      - name: answer
        data_type: double
        description: "The code on the outcome's scale; null unless the status is `answered`. Of probabilities, the likeliest."
      - {name: status, data_type: varchar, description: '{{ doc("status") }}'}
      - &request_id {name: request_id, data_type: varchar, description: '{{ doc("request_id") }}'}
      - &condition
        name: condition
        data_type: double
        description: "The code of the condition that came first, if any. A pilot has a row for each."

  - name: fct_answer_probabilities
    description: >-
      One row per usable response and code that it gives any probability. A drawn answer, like a
      human's, has one row.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, claim, condition, replicate, code]}
    columns:
      - *study
      - *arm
      - *respondent_id
      - *outcome
      - *claim
      - *replicate
      - {name: code, data_type: double, description: "A code on the outcome's scale."}
      - {name: probability, data_type: double, description: "Sums to 1 for each response."}
      - {name: value, data_type: double, description: "The code, scaled to 0..1 by the declared limits; null if it is nominal."}
      - *request_id
      - *condition

  - name: fct_scores
    description: >-
      One row per arm, respondent, outcome and condition with at least one answer. A nominal outcome
      has scores only for its options.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome, condition]}
    columns:
      - *study
      - *arm
      - *respondent_id
      - *outcome
      - name: score
        data_type: double
        description: "The mean of all the arm's answers, scaled to 0..1 by the declared limits."
      - name: centred_score
        data_type: double
        description: "The same, with each answer less the arm's mean for its claim and condition."
      - *condition

  - name: fct_comparisons
    description: >-
      One row per simulated arm, respondent and outcome, on the claims that both sides answered.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, respondent_id, outcome]}
    columns:
      - *study
      - *arm
      - *respondent_id
      - *outcome
      - name: human_score
        data_type: double
        description: "The respondent's own score, from 0 to 1."
      - name: simulated_score
        data_type: double
        description: "The arm's score for them, from 0 to 1."
      - name: claims
        data_type: integer
        description: "The claims compared; for an ensemble, the most that one member has."
      - name: answers_averaged
        data_type: double
        description: "The effective number of simulated answers averaged per claim."
      - name: centred_human_score
        data_type: double
        description: "With each answer less the matched humans' mean for its claim and condition."
      - name: centred_simulated_score
        data_type: double
        description: "With each answer less the arm's, or its member's, mean for its claim and condition."
      - name: together_share
        data_type: double
        description: "The share of the score's noise that comes from members asked `together`."
      - *condition
      - name: draw_variance
        data_type: double
        description: "How much the score would vary if answers were drawn from their probabilities."

  - name: fct_confusions
    description: One row per arm, nominal outcome, option that humans chose, and option that their simulation gave.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, human_code, simulated_code]}
    columns:
      - *study
      - *arm
      - *outcome
      - name: human_code
        data_type: double
        description: "The respondents' own choice."
      - name: simulated_code
        data_type: double
        description: "Their simulation's."
      - name: respondents
        data_type: integer
        description: "How many of them it gave that option any probability."
      - name: share
        data_type: double
        description: "The weighted share of their simulated answers. Sums to 1 for each `human_code`."

  - name: fct_nonresponse
    description: One row per simulated arm and subgroup of respondents.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, variable, level]}
    columns:
      - *study
      - *arm
      - {name: variable, data_type: varchar, description: '{{ doc("variable") }}'}
      - {name: level, data_type: varchar, description: '{{ doc("level") }}'}
      - {name: subgroup, data_type: varchar, description: '{{ doc("subgroup") }}'}
      - name: respondents
        data_type: bigint
        description: "Members of the subgroup that the arm was asked about."
      - {name: asked, data_type: bigint, description: "Questions asked, less those pending; for an import, also those it lacks."}
      - name: unusable
        data_type: bigint
        description: "Of those, how many have no usable answer."
      - {name: refused, data_type: bigint, description: "How many the model refused."}
      - {name: unusable_share, data_type: double, description: "Unusable over asked."}
