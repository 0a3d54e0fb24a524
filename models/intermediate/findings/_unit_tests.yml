unit_tests:
  - name: shifts_compare_first_replicates_of_prompts_that_really_changed
    model: int_experiment_shifts
    given:
      - input: ref('dim_arms')
        format: csv
        rows: |
          study,arm,experiment,experiment_block,base_arm,repeat_arm
          s,swap,swap,network,base,again
      - input: ref('fct_answer_probabilities')
        format: csv
        rows: |
          study,outcome,respondent_id,arm,replicate,value,probability,request_id
          s,o,moved,base,1,0.25,1,a
          s,o,moved,base,2,0,1,b
          s,o,moved,again,2,0,1,b
          s,o,moved,swap,1,0.5,0.5,c
          s,o,moved,swap,1,1,0.5,c
          s,o,moved,swap,2,1,1,d
          s,o,same prompt,base,1,0.25,1,e
          s,o,same prompt,again,2,0.5,1,f
          s,o,same prompt,swap,1,0.25,1,e
          s,o,refused,base,1,0.25,1,g
          s,o,refused,again,2,0.5,1,h
    expect:
      rows: [{respondent_id: moved, shift: 0.5, repeat_shift: 0.25}]

  - name: an_arm_that_saw_more_is_judged_on_the_plain_gap
    model: int_verdict_evidence
    given:
      - input: ref('dim_arms')
        format: csv
        rows: |
          study,arm,kind,asked,saw_more,answers_averaged,coverage
          s,plain,model,separately,false,1,0.9
          s,informed,import,separately,true,1,0.89
          s,informed average,ensemble,together,true,3,1
          s,human,human,together,false,1,1
      - input: ref('dim_outcomes')
        rows: [{study: s, outcome: o, position: 1}]
      - input: ref('dim_metrics')
        rows:
          - {metric: r2_excess, reference_kind: perfect_simulator}
          - {metric: r2_gap, reference_kind: humans}
      - input: ref('dim_verdicts')
        rows: [{question: predictability, metric: r2_excess, second_metric: r2_gap}]
      - {input: "ref('dim_subgroups')", rows: []}
      - {input: "ref('int_neglected_groups')", rows: []}
      - input: ref('dim_variables')
        rows: []
      - input: ref('stg_margins')
        rows:
          - {study: s, name: predictability, margin: 0.05}
          - {study: s, name: coverage, margin: 0.9}
      - input: ref('fct_findings')
        format: csv
        rows: |
          study,outcome,arm,metric,estimate,ci_low,n
          s,o,plain,r2_excess,0.1,0,30
          s,o,plain,r2_gap,0.2,0,30
          s,o,informed,r2_gap,0.3,0,29
          s,o,informed average,r2_excess,0.4,,30
    expect:
      format: csv
      rows: |
        arm,estimate,is_plain_gap,is_low_coverage,doubt
        plain,0.1,false,false,
        informed,0.3,true,true,fewer than 30 respondents could be compared
        informed average,0.4,false,false,there is no interval to judge by

  - name: an_interval_must_lie_wholly_inside_or_beyond_its_margin
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_evidence')
        format: csv
        rows: |
          arm,question,ci_low,ci_high,margin,answers_averaged,doubt
          inside,coupling,-0.04,0.04,0.05,1,
          wide,coupling,-0.04,0.06,0.05,1,
          straddling,coupling,0.04,0.3,0.05,1,
          above,coupling,0.06,0.3,0.05,1,
          doubted,coupling,0.06,0.3,0.05,1,small
          below,predictability,-0.3,-0.06,0.05,1,
          averaged below,predictability,-0.3,-0.06,0.05,13,
          following,agreement,0.02,0.2,0.1,1,
          faint,agreement,0.01,0.09,0.1,1,
          helpful,usefulness,0.002,0.03,0.01,1,
          idle,usefulness,-0.002,0.005,0.01,1,
          moved,experiment,0.01,0.05,0.02,1,
          still,experiment,0.001,0.01,0.02,1,
          noisy,experiment,-0.01,0.05,0.02,1,
    expect:
      format: csv
      rows: |
        arm,verdict
        inside,matches
        wide,unclear
        straddling,unclear
        above,inflated
        doubted,unclear
        below,deflated
        averaged below,unclear
        following,tracks
        faint,unrelated
        helpful,adds
        idle,adds_nothing
        moved,uses
        still,ignores
        noisy,unclear

  - name: a_tested_gap_must_be_both_significant_and_beyond_its_margin
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_evidence')
        format: csv
        rows: |
          arm,question,subgroup,estimate,ci_low,ci_high,p_value,margin,second_estimate,second_low,second_high
          off,distribution,,0.08,0.03,0.13,0.01,0.05,,,
          chance,distribution,,0.08,0,0.2,0.3,0.05,,,
          slight,distribution,,0.02,0.01,0.03,0.01,0.05,,,
          heavy,block,,0.4,0.3,0.5,0.01,0.1,0.1,0.05,0.15
          light,block,,0.2,0.1,0.3,0.01,0.1,-0.15,-0.35,0.05
          turned,block,,0.4,0.3,0.5,0.01,0.1,0.01,-0.1,0.12
          biased,subgroups,wide,0.2,-0.1,0.5,0.6,0.05,,,
          biased,subgroups,off,-0.1,-0.15,-0.05,0.01,0.05,,,
          thin,subgroups,close,0.02,0,0.04,1,0.05,,,
          thin,subgroups,wide,0,-0.1,0.1,1,0.05,,,
    expect:
      format: csv
      rows: |
        arm,subgroup,verdict
        off,,differs
        chance,,unclear
        slight,,matches
        heavy,,overweighted
        light,,underweighted
        turned,,differs
        biased,off,differs
        thin,wide,unclear

  - name: an_ignored_block_is_underweighted_only_if_humans_weigh_it_more
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_evidence')
        format: csv
        rows: |
          study,outcome,arm,base_arm,question,term,ci_low,ci_high,margin,second_high
          s,o,m,,block,network,0,0.3,0.1,-0.01
          s,o,m,,block,hobbies,0,0.3,0.1,0.1
          s,o,m1,m,experiment,network,0,0.01,0.02,
          s,o,m2,m,experiment,hobbies,0,0.01,0.02,
    expect:
      format: csv
      rows: |
        arm,term,verdict
        m,network,underweighted
        m,hobbies,unclear
        m1,network,ignores
        m2,hobbies,ignores

  - name: a_sentence_has_its_figures_and_caveats_and_omits_what_is_null
    model: fct_verdicts
    given:
      - input: ref('dim_verdicts')
        format: csv
        rows: |
          question,verdict,is_adverse,headline
          predictability,inflated,true,Scores are too predictable from the profile
          agreement,unclear,false,It is unclear whether simulated scores follow each person's own
          coupling,unclear,false,It is unclear whether the link with {term} is as it should be
      - input: ref('int_verdict_rulings')
        format: csv
        rows: |
          question,verdict,estimate,ci_low,ci_high,reference,margin,is_low_coverage,coverage,doubt,reference_kind,measure
          predictability,inflated,0.5,0.4,0.6,0.1,0.05,true,0.899,,perfect_simulator,adjusted R²
          agreement,unclear,-0.001,,,,0.1,false,1,there is no interval to judge by,ceiling,
          coupling,unclear,,,,,0.05,false,1,the study has a single outcome,perfect_simulator,
    expect:
      rows:
        - is_adverse: true
          sentence: >-
            Scores are too predictable from the profile: the adjusted R² is 0.60 where a perfect
            simulator of this design would score 0.10, an excess of 0.50 (95% interval 0.40 to 0.60,
            margin 0.05); coverage is low, with only 89% of answers usable.
        - is_adverse: false
          sentence: >-
            It is unclear whether simulated scores follow each person's own: there is no interval to
            judge by; the Spearman correlation is 0.00 (margin 0.1).
        - is_adverse: false
          sentence: >-
            It is unclear whether the link with another outcome is as it should be: the study has a
            single outcome.

  - name: noise_or_refusals_never_pass_for_a_clean_result
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_evidence')
        format: csv
        rows: |
          arm,question,ci_low,ci_high,margin,second_low,second_high,neglected_group
          hidden by noise,experiment,-0.01,0.01,0.02,0.03,0.08,
          too noisy to clear,experiment,-0.01,0.01,0.02,0,0.04,
          blind,experiment,-0.01,0.01,0.02,0,0.01,
          refuses women,subgroups,-0.01,0.01,0.05,,,Gender: Woman
    expect:
      format: csv
      rows: |
        arm,verdict
        hidden by noise,uses
        too noisy to clear,unclear
        blind,ignores
        refuses women,unclear
