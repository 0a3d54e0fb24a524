unit_tests:
  - name: the_most_common_level_has_no_indicator_unless_boxes_are_ticked
    model: dim_features
    given:
      - input: ref('stg_variables')
        rows:
          - {study: s, variable: race, is_nominal: true, position: 1}
          - {study: s, variable: media, is_nominal: true, position: 2}
      - input: ref('int_nominal_levels')
        rows:
          - {study: s, respondent_id: a, variable: race, level: White}
          - {study: s, respondent_id: b, variable: race, level: White}
          - {study: s, respondent_id: c, variable: race, level: Black}
          - {study: s, respondent_id: a, variable: media, level: TV}
          - {study: s, respondent_id: a, variable: media, level: Web}
          - {study: s, respondent_id: b, variable: media, level: Web}
      - {input: "ref('int_numeric_values')", rows: []}
      - input: ref('int_skipped_variables')
        rows: [{study: s, variable: media, has_indicator: true}]
    expect:
      rows:
        - {feature: race=Black, median: 0, stand_in: 0}
        - {feature: media=TV, median: 0.5, stand_in: 0}
        - {feature: media=Web, median: 1, stand_in: 0}
        - {feature: "media:(no answer)", median: 0, stand_in: 0}

  - name: equal_values_share_a_third
    model: fct_respondent_groups
    given:
      - input: ref('int_numeric_values')
        rows:
          - {study: s, respondent_id: a, variable: x, value: 0}
          - {study: s, respondent_id: b, variable: x, value: 1}
          - {study: s, respondent_id: c, variable: x, value: 1}
          - {study: s, respondent_id: d, variable: x, value: 1}
      - {input: "ref('int_nominal_levels')", rows: []}
    expect:
      rows:
        - {respondent_id: a, subgroup: x=low}
        - {respondent_id: b, subgroup: x=high}
        - {respondent_id: c, subgroup: x=high}
        - {respondent_id: d, subgroup: x=high}

  - name: a_third_is_named_by_its_answers_and_never_by_a_rare_extreme
    model: dim_subgroups
    given:
      - input: ref('stg_variables')
        rows:
          - {study: s, variable: web, label: Online, kind: column}
          - {study: s, variable: age, label: Age, kind: column}
          - {study: s, variable: cars, label: Cars, kind: column}
      - input: ref('int_scales')
        rows:
          - study: s
            owner_kind: variable
            owner: web
            codes: "[1, 2, 3, 4]"
            labels: "[Always, Often, Rarely, Never]"
          - {study: s, owner_kind: variable, owner: age}
          - {study: s, owner_kind: variable, owner: cars}
      - input: ref('int_numeric_values')
        format: sql
        rows: &answers |
          select 's' as study, variable, level, variable || '=' || level as subgroup,
            value::double as value, value || ':' || unnest(range(people)) as respondent_id
          from (values
            ('web', 'low', 1, 10), ('web', 'low', 2, 1), ('web', 'high', 3, 10), ('web', 'high', 4, 9),
            ('age', 'high', 60, 10), ('age', 'high', 101, 1),
            ('cars', 'low', 0, 10), ('cars', 'high', 37, 1)
          ) as answers (variable, level, value, people)
      - {input: "ref('fct_respondent_groups')", format: sql, rows: *answers}
    expect:
      rows:
        - {subgroup: web=low, label: "Online: Always … Often"}
        - {subgroup: web=high, label: "Online: Rarely and above"}
        - {subgroup: age=high, label: "Age: 60 and above"}
        - {subgroup: cars=low, label: "Cars: 0"}
        - {subgroup: cars=high, label: "Cars: high"}

  - name: a_stratum_with_one_cluster_joins_the_next
    model: dim_respondents
    given:
      - input: ref('stg_sampling')
        format: csv
        rows: |
          study,respondent_id,stratum,cluster
          s,a,1,1
          s,b,1,1
          s,c,2,1
          s,d,2,2
          s,e,3,1
          s,f,3,2
          s,g,4,1
    expect:
      format: csv
      rows: |
        respondent_id,weight,stratum,cluster
        a,1,2,1
        b,1,2,1
        c,1,2,2
        d,1,2,3
        e,1,3,4
        f,1,3,5
        g,1,3,6
