unit_tests:
  - name: probabilities_and_drawn_answers_pool_into_masses
    model: int_masses
    given:
      - input: ref('fct_answer_probabilities')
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
        input: ref('int_arms')
        format: sql
        rows: |
          select 's' as study, * from (values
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
    expect:
      rows:
        - {arm: human, score: 0.5}
        - {arm: stated, score: 0.6875}
        - {arm: both, score: 0.71875}

  - name: comparisons_use_the_claims_that_both_sides_answered
    model: fct_comparisons
    given: [*masses, *arms]
    expect:
      rows:
        - {arm: stated, human_score: 0, simulated_score: 0.375, claims: 1, answers_averaged: 1}
        - {arm: both, human_score: 0.25, simulated_score: 0.5625, claims: 2, answers_averaged: 3.2}
