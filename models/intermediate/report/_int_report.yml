models:
  - name: int_near_copies
    description: One row per arm and outcome that repeats a larger arm's scores, but for a few people.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome]}
  - name: int_report_terms
    description: One row per thing that a finding's term can name, with its readable name.
    data_tests:
      - unique_key:
          arguments: {columns: [study, kind, outcome, term]}

  - name: int_human_samples
    description: >
      One row per arm and question (a null claim is the score): the humans whom it is compared with.
      `stand_in` is the arm whose humans are published in their place. It differs from them by
      under 10 people, and no two stand-ins are that near each other.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, claim]}

  - name: int_subgroup_sizes
    description: One row per arm, outcome and subgroup, with whether its gap may be published.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, subgroup]}

  # The tables below have been through macros/disclosure.sql, and may be published.
  - name: int_disclosed_findings
    description: One row per finding that may be published, rounded to `decimals` places or fewer.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}

  - name: int_disclosed_verdicts
    description: One row per verdict, with a sentence that quotes only disclosed figures and groups.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term]}

  - name: int_disclosed_arms
    description: One row per arm, with its counts of answers and its coverage rounded.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}

  - name: int_disclosed_usage
    description: One row per kind of request and arm, with its counts and cost rounded.
    data_tests:
      - unique_key:
          arguments: {columns: [study, kind, arm]}

  - name: int_disclosed_nonresponse
    description: One row per arm and subgroup in which 10 or more respondents had an unusable reply.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, subgroup]}

  - name: int_condition_sizes
    description: >
      One row per arm, outcome, and condition or its contrast with the control: the fewest people behind
      it, and whether the humans' figure is withheld.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, term, term_kind]}

  - name: int_option_sizes
    description: >
      One row per arm, nominal outcome and option: how many of the matched humans chose it, and whether that is withheld.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, code]}

  - name: int_disclosed_estimates
    description: >
      One row per row of fct_estimates that may be published: the whole sample's, and means by
      claim and by subgroup.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, claim, quantity, term, subgroup, method]}

unit_tests:
  - name: usage_is_rounded_and_a_served_model_is_named_without_its_folder
    model: int_disclosed_usage
    given:
      - input: ref('fct_responses')
        rows: []
      - input: ref('dim_studies')
        rows: [{study: s, respondents: 100}]
      - input: ref('fct_arm_usage')
        format: sql
        rows: |
          select 's' as study, 'survey' as kind, 'm/original' as arm, 'm' as model,
            ['/srv/me/a.gguf', 'C:\me\b.gguf', 'maker/c', 'me/d.gguf', 'me/too/e/'] as served_models,
            false as has_model_changed, 400 as planned, 396 as answered, 0 as pending, 0 as invalid,
            0 as truncated, 4 as refused, 0 as failed, 0 as due, 400 as calls, 0 as stale_calls,
            123456 as input_tokens, 0 as output_tokens, 0 as reasoning_tokens,
            1.2345::double as cost_usd, 0 as unpriced_calls
    expect:
      rows:
        - served_models: "['a.gguf', 'b.gguf', 'maker/c', 'd.gguf', 'e']"
          answered: 400
          refused: null
          invalid: 0
          input_tokens: 124000
          cost_usd: 1.24
