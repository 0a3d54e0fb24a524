unit_tests:
  - name: scores_use_shared_claims_and_ensembles_average_scores
    model: fct_comparisons
    given:
      - input: ref('int_claim_scores')
        rows:
          - {study: s, arm: human, respondent_id: a, outcome: o, claim: x, score: 0, answers: 1}
          - {study: s, arm: human, respondent_id: a, outcome: o, claim: "y", score: 1, answers: 1}
          - {study: s, arm: m1, respondent_id: a, outcome: o, claim: x, score: 0.5, answers: 1}
          - {study: s, arm: m1, respondent_id: a, outcome: o, claim: z, score: 1, answers: 1}
          - {study: s, arm: m2, respondent_id: a, outcome: o, claim: x, score: 1, answers: 1}
          - {study: s, arm: m2, respondent_id: a, outcome: o, claim: "y", score: 1, answers: 1}
      - input: ref('dim_ensemble_members')
        rows: [{study: s, arm: both, member_arm: m1}, {study: s, arm: both, member_arm: m2}]
    expect:
      rows:
        - {arm: m1, human_score: 0, simulated_score: 0.5, answers_averaged: 1}
        - {arm: m2, human_score: 0.5, simulated_score: 1, answers_averaged: 1}
        - {arm: both, human_score: 0.25, simulated_score: 0.75, answers_averaged: 2}
