unit_tests:
  - name: constructs_average_the_answered_items_after_reversing
    model: int_numeric_values
    given:
      - input: ref('stg_profile_answers')
        rows:
          - {study: s, respondent_id: a, variable: trust, item: t1, code: 5}
          - {study: s, respondent_id: a, variable: trust, item: t2, code: 2}
          - {study: s, respondent_id: b, variable: trust, item: t2, code: 5}
      - input: ref('stg_items')
        rows:
          - {study: s, variable: trust, item: t1, is_reversed: false}
          - {study: s, variable: trust, item: t2, is_reversed: true}
      - input: ref('stg_scales')
        rows: [{study: s, owner_kind: variable, owner: trust, low: 1, high: 5, is_nominal: false}]
      - {input: "ref('stg_variables')", rows: []}
      - {input: "ref('stg_respondents')", rows: []}
      - {input: "ref('stg_alters')", rows: []}
      - {input: "ref('stg_alter_answers')", rows: []}
      - {input: "ref('stg_alter_ties')", rows: []}
    expect:
      rows:
        - {respondent_id: a, value: 4.5}
        - {respondent_id: b, value: 1}

  - name: network_measures_use_only_what_is_known
    model: int_numeric_values
    given:
      - input: ref('stg_variables')
        rows:
          - {study: s, variable: size, kind: size}
          - {study: s, variable: density, kind: density}
          - {study: s, variable: men, kind: share, attribute: sex, share_codes: "[1]"}
      - input: ref('stg_respondents')
        rows: [{study: s, respondent_id: a}, {study: s, respondent_id: alone}]
      - input: ref('stg_alters')
        rows:
          - {study: s, respondent_id: a, alter_number: 1}
          - {study: s, respondent_id: a, alter_number: 2}
          - {study: s, respondent_id: a, alter_number: 3}
      - input: ref('stg_alter_answers')
        rows:
          - {study: s, respondent_id: a, alter_number: 1, attribute: sex, code: 1}
          - {study: s, respondent_id: a, alter_number: 2, attribute: sex, code: 2}
      - input: ref('stg_alter_ties')
        rows: [{study: s, respondent_id: a, alter_a: 1, alter_b: 2, is_tied: true}]
      - {input: "ref('stg_profile_answers')", rows: []}
      - {input: "ref('stg_items')", rows: []}
      - {input: "ref('stg_scales')", rows: []}
    expect:
      rows:
        - {respondent_id: a, variable: size, value: 3}
        - {respondent_id: a, variable: density, value: 1}
        - {respondent_id: a, variable: men, value: 0.5}
        - {respondent_id: alone, variable: size, value: 0}
