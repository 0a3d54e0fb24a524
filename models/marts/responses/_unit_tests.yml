unit_tests:
  - name: probabilities_and_drawn_answers_pool_into_masses
    model: int_masses
    given:
      - input: ref('int_answer_values')
        format: csv
        rows: |
          study,arm,respondent_id,outcome,claim,replicate,value,probability
          s,drawn,a,o,x,1,0,1
          s,drawn,a,o,x,2,1,1
          s,drawn,a,o,x,3,1,1
          s,drawn,a,o,y,1,1,1
          s,stated,a,o,x,1,0,0.25
          s,stated,a,o,x,1,0.5,0.75
      - &arms
        input: ref('int_pooled_arms')
        format: sql
        rows: |
          select 's' as study, 'separately' as asked, * from (values
            ('human', ['human']), ('stated', ['stated']), ('both', ['drawn', 'stated'])
          ) as arms (arm, members)
    expect:
      format: csv
      rows: |
        arm,claim,value,mass,answers
        stated,x,0,0.25,1
        stated,x,0.5,0.75,1
        both,x,0,0.3125,4
        both,x,0.5,0.1875,4
        both,x,1,0.5,4
        both,y,1,1,1

  - name: a_score_is_the_expected_answer_and_members_weigh_the_same
    model: fct_scores
    given:
      - &masses
        input: ref('int_masses')
        format: csv
        rows: |
          study,arm,respondent_id,outcome,claim,value,mass,answers
          s,human,a,o,x,0,1,1
          s,human,a,o,y,1,1,1
          s,drawn,a,o,x,0,0.5,4
          s,drawn,a,o,x,1,0.5,4
          s,drawn,a,o,y,1,1,4
          s,stated,a,o,x,0,0.25,1
          s,stated,a,o,x,0.5,0.75,1
          s,stated,a,o,z,1,1,1
      - *arms
      - &respondents
        input: ref('dim_respondents')
        rows: [{study: s, respondent_id: a, weight: 1}]
    expect:
      rows:
        - {arm: human, score: 0.5}
        - {arm: stated, score: 0.6875}
        - {arm: both, score: 0.71875}

  - name: comparisons_use_the_claims_that_both_sides_answered
    model: fct_comparisons
    given: [*masses, *arms, *respondents, {input: "ref('int_draw_variances')", rows: []}]
    expect:
      rows:
        - {arm: stated, human_score: 0, simulated_score: 0.375, claims: 1, answers_averaged: 1}
        - {arm: both, human_score: 0.25, simulated_score: 0.5625, claims: 2, answers_averaged: 3.2}

  - name: a_call_gives_a_response_for_each_item_and_keeps_those_it_answered
    model: fct_responses
    given:
      - input: ref('int_survey_requests')
        format: sql
        rows: |
          select 's' as study, 'm' as arm, 'a' as respondent_id, 1 as replicate, 'r' as request_id,
            unnest([{outcome: 'o', claim: claim, condition: 1} for claim in ['x', null, 'missed']]) as item
      - input: ref('int_survey_replies')
        format: sql
        rows: |
          select 's' as study, 'r' as request_id, 1 as sequence,
            {outcome: 'o', claim: claim, condition: 1} as item, status, answer
          from (values ('x', 'answered', 2), (null, 'answered', 5), ('missed', 'invalid', null))
            as readings (claim, status, answer)
      - input: ref('fct_requests')
        rows: [{study: s, request_id: r, status: answered}]
      - {input: "ref('stg_human_answers')", rows: []}
      - {input: "ref('int_imported_replies')", rows: []}
      - {input: "ref('stg_questions')", rows: []}
      - {input: "ref('stg_assignments')", rows: []}
    expect:
      rows:
        - {request_id: r, claim: x, answer: 2, status: answered}
        - {request_id: r, claim: null, answer: 5, status: answered}
        - {request_id: r, claim: missed, answer: null, status: invalid}
