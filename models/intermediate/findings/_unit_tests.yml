unit_tests:
  - name: shifts_compare_first_replicates_of_prompts_that_really_changed
    model: int_experiment_shifts
    given:
      - input: ref('dim_arms')
        format: csv
        rows: |
          study,arm,experiment,experiment_block,base_arm,repeat_arm
          s,swap,swap,network,base,again
      - input: ref('int_answer_values')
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
    model: int_verdict_questions
    given:
      - input: ref('dim_arms')
        format: csv
        rows: |
          study,arm,kind,asked,saw_more,answers_averaged
          s,plain,model,separately,false,1
          s,informed,import,separately,true,1
          s,informed average,ensemble,together,true,3
          s,human,human,together,false,1
      - input: ref('dim_outcomes')
        rows:
          - {study: s, outcome: o, position: 1, kind: ordered, is_unvalidated: false}
          - {study: s, outcome: not run, position: 2, kind: ordered, is_unvalidated: true}
          - {study: s, outcome: vote, position: 3, kind: nominal, is_unvalidated: false}
      - input: ref('dim_metrics')
        rows:
          - {metric: r2_excess, reference_kind: perfect_simulator}
          - {metric: r2_gap, reference_kind: humans}
      - input: ref('dim_verdicts')
        rows: [{question: predictability, metric: r2_excess, second_metric: r2_gap}]
      - {input: "ref('int_mixed_scores')", rows: []}
      - {input: "ref('dim_variables')", rows: []}
      - {input: "ref('dim_conditions')", rows: []}
    expect:
      format: csv
      rows: |
        arm,outcome,metric,is_plain_gap
        plain,o,r2_excess,false
        informed,o,r2_gap,true
        informed average,o,r2_excess,false

  - name: evidence_has_its_margin_and_any_doubt
    model: int_verdict_evidence
    given:
      - input: ref('int_verdict_questions')
        format: csv
        rows: |
          study,outcome,arm,question,metric,coverage
          s,o,plain,predictability,r2_gap,0.9
          s,o,small,predictability,r2_gap,0.89
          s,o,no interval,predictability,r2_gap,1
          s,o,large effect,effect,effect_gap,1
          s,o,no effect,effect,effect_gap,1
      - input: ref('dim_metrics')
        rows: [{metric: r2_gap}, {metric: effect_gap}, {metric: sd_ratio}]
      - {input: "ref('dim_subgroups')", rows: []}
      - {input: "ref('int_neglected_groups')", rows: []}
      - input: ref('stg_margins')
        rows:
          - {study: s, name: predictability, margin: 0.05}
          - {study: s, name: effect, margin: 0.25}
          - {study: s, name: small_effect, margin: 0.05}
          - {study: s, name: coverage, margin: 0.9}
      - input: ref('fct_findings')
        format: csv
        rows: |
          study,outcome,arm,metric,estimate,ci_low,reference,n
          s,o,plain,r2_gap,0.1,0,,30
          s,o,small,r2_gap,0.3,0,,29
          s,o,no interval,r2_gap,0.4,,,30
          s,o,large effect,effect_gap,0.1,0,-0.4,30
          s,o,large effect,sd_ratio,1,0,0.5,30
          s,o,no effect,effect_gap,0.1,0,0.01,30
          s,o,no effect,sd_ratio,1,0,0.5,30
    expect:
      format: csv
      rows: |
        arm,margin,is_low_coverage,doubt
        plain,0.05,false,
        small,0.05,true,fewer than 30 respondents could be compared
        no interval,0.05,false,there is no interval to judge by
        large effect,0.1,false,
        no effect,0.025,false,

  - name: holms_level_rises_with_each_test_that_passes_it
    model: int_verdict_levels
    given:
      - input: ref('verdict_questions')
        rows:
          - {question: block, family: departure, error_rate: 0.05}
          - {question: agreement, family: agreement, error_rate: 0.05}
          - {question: effect, family: effect, error_rate: 0.025}
      - input: ref('int_verdict_evidence')
        format: csv
        rows: |
          study,outcome,arm,question,term,metric,p_value,doubt
          s,o,a,block,x,m,0.001,
          s,o,a,block,y,m,0.9,
          s,o,b,block,x,m,0.03,
          s,o,small,block,x,m,0.5,too few
          s,o,a,agreement,,r,0.04,
          s,o,a,effect,t=1,e,0.02,
          s,o,a,effect,t=2,e,0.02,
      - input: ref('int_verdict_checks')
        rows: [{study: s, outcome: o, arm: a, question: block, metric: check, p_value: 0.04}]
    expect:
      rows:
        - {question: block, tests: 3, level: 0.025}
        - {question: agreement, tests: 1, level: 0.05}
        - {question: effect, tests: 2, level: 0.0125}

  - name: a_departure_is_significant_and_beyond_its_margin_and_a_match_wholly_inside_it
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_tests')
        format: csv
        rows: |
          arm,question,estimate,margin,reach,is_significant,has_failed_check,objection,doubt
          inside,coupling,0,0.05,0.8,false,false,,
          wide,coupling,0,0.05,1.2,false,false,,
          chance,coupling,0.2,0.05,6,false,false,,
          above,coupling,0.2,0.05,6,true,false,,
          doubted,coupling,0.2,0.05,6,true,false,,small
          below,predictability,-0.2,0.05,6,true,false,,
          off,distribution,0.08,0.05,2,true,false,,
          slight,distribution,0.02,0.05,0.6,true,false,,
          one claim off,distribution,0.02,0.05,0.6,true,true,a claim,
          one claim suspect,distribution,0.02,0.05,0.6,true,false,a claim,
    expect:
      format: csv
      rows: |
        arm,verdict
        inside,matches
        wide,unclear
        chance,unclear
        above,inflated
        doubted,unclear
        below,deflated
        off,differs
        slight,matches
        one claim off,differs
        one claim suspect,unclear

  - name: a_virtue_is_credited_or_denied_only_on_evidence
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_tests')
        format: csv
        rows: |
          arm,question,estimate,ci_high,margin,reach,is_significant,second_estimate,second_high,is_second_significant
          following,agreement,0.15,0.2,0.1,,true,,,false
          below its margin,agreement,0.08,0.13,0.1,,true,,,false
          stranger,agreement,0,0.09,0.1,,false,-0.2,,true
          rare answer,agreement,0,0.09,0.1,,false,-0.03,,false
          helpful,usefulness,0.02,0.03,0.01,,true,8,,false
          contrary,usefulness,0.02,0.03,0.01,,true,0,,false
          idle,usefulness,0,0.005,0.01,,false,0,,false
          moved,experiment,0.03,,0.02,2.5,true,,,false
          hidden by noise,experiment,0,,0.02,0.5,false,,0.08,true
          too noisy to clear,experiment,0,,0.02,0.5,false,,0.04,false
          blind,experiment,0,,0.02,0.5,false,,0.01,false
    expect:
      format: csv
      rows: |
        arm,verdict
        following,tracks
        below its margin,unclear
        stranger,unrelated
        rare answer,unclear
        helpful,adds
        contrary,unclear
        idle,adds_nothing
        moved,uses
        hidden by noise,uses
        too noisy to clear,unclear
        blind,ignores

  - name: an_effect_is_named_by_where_it_lies_beside_the_humans
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_tests')
        format: csv
        rows: |
          arm,question,estimate,reference,has_human_effect,second_estimate,second_low,second_high,margin,reach,is_significant
          close,effect,0.01,-0.4,true,-0.39,-0.45,-0.33,0.1,0.7,false
          small,effect,0.2,-0.4,true,-0.2,-0.25,-0.15,0.1,3,true
          none,effect,0.42,-0.4,true,0.02,-0.03,0.07,0.1,5,true
          large,effect,-0.2,-0.4,true,-0.6,-0.65,-0.55,0.1,3,true
          backwards,effect,0.6,-0.4,true,0.2,0.15,0.25,0.1,7,true
          own,effect,0.2,0.01,false,0.21,0.16,0.26,0.02,9,true
          both null,effect,0.08,-0.04,false,0.04,-0.01,0.09,0.02,7,true
          chance,effect,0.2,-0.4,true,-0.2,-0.5,0.1,0.1,5,false
    expect:
      format: csv
      rows: |
        arm,verdict
        close,matches
        small,attenuated
        none,attenuated
        large,exaggerated
        backwards,reversed
        own,invented
        both null,unclear
        chance,unclear

  - name: any_option_can_fault_a_nominal_outcome_and_only_all_can_clear_it
    model: int_stated_verdicts
    given:
      - input: ref('int_verdicts')
        format: csv
        rows: |
          study,arm,outcome,is_nominal,question,verdict,unclear_because,p_value
          s,a,v,true,distribution,matches,,
          s,a,v=1,false,distribution,matches,,
          s,a,v=2,false,distribution,unclear,none_found,
          s,a,v=1,false,subgroups,differs,,0.001
          s,a,v=2,false,subgroups,differs,,0.0001
      - input: ref('int_option_outcomes')
        rows:
          - {study: s, outcome: v=1, option_of: v, label: Red}
          - {study: s, outcome: v=2, option_of: v, label: Blue}
      - input: ref('dim_verdicts')
        rows: [{question: subgroups, verdict: differs, is_adverse: true}]
      - {input: "ref('stg_scale_labels')", rows: []}
      - {input: "ref('fct_findings')", rows: []}
    expect:
      format: csv
      rows: |
        stated_outcome,question,verdict,telling_option
        v,distribution,unclear,Blue
        v,subgroups,differs,Blue
        v=1,distribution,matches,
        v=2,distribution,unclear,
        v=1,subgroups,differs,
        v=2,subgroups,differs,

  - name: a_blocks_weight_gives_the_direction_and_the_worst_subgroup_speaks
    model: int_verdict_rulings
    given:
      - input: ref('int_verdict_tests')
        format: csv
        rows: |
          arm,question,subgroup,estimate,margin,own_reach,reach,is_significant,second_estimate,second_low,second_high
          heavy,block,,0.4,0.1,5,5,true,0.1,0.05,0.15
          light,block,,0.2,0.1,3,3,true,-0.15,-0.35,0.05
          turned,block,,0.4,0.1,5,5,true,0.01,-0.1,0.12
          biased,subgroups,wide,0.2,0.05,10,10,false,,,
          biased,subgroups,off,-0.1,0.05,3,3,true,,,
          thin,subgroups,close,0.02,0.05,0.8,0.8,false,,,
          thin,subgroups,wide,0,0.05,2,2,false,,,
    expect:
      format: csv
      rows: |
        arm,subgroup,verdict
        heavy,,overweighted
        light,,underweighted
        turned,,differs
        biased,off,differs
        thin,wide,unclear

  - name: verdicts_are_reviewed_beside_experiments_members_and_refusals
    model: int_verdicts
    given:
      - input: ref('dim_ensemble_members')
        rows: [{study: s, arm: pool, member_arm: m}]
      - input: ref('int_verdict_rulings')
        format: csv
        rows: |
          study,outcome,arm,base_arm,question,term,verdict,margin,second_estimate,second_high,neglected_group,respondents,reach,is_suspect
          s,o,m,,block,network,unclear,0.1,-0.2,-0.01,,500,2,false
          s,o,m,,block,hobbies,unclear,0.1,-0.2,0.1,,500,2,false
          s,o,m,,coupling,p,unclear,0.05,,,,500,4,true
          s,o,m1,m,experiment,network,ignores,0.02,,,,500,0.5,false
          s,o,m2,m,experiment,hobbies,ignores,0.02,,,,500,0.5,false
          s,o,m,,distribution,,differs,0.05,,,,500,3,true
          s,o,pool,,distribution,,matches,0.05,,,,500,0.5,false
          s,o,refuser,,subgroups,,matches,0.05,,,Gender: Woman,500,0.5,false
    expect:
      format: csv
      rows: |
        arm,term,verdict,unclear_because,respondents_needed
        m,network,underweighted,,
        m,hobbies,unclear,none_found,4000
        m,p,unclear,suspected,20000
        m1,network,ignores,,
        m2,hobbies,ignores,,
        m,,differs,,
        pool,,unclear,not_judged,
        refuser,,unclear,not_judged,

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
      - input: ref('int_stated_verdicts')
        format: csv
        rows: |
          question,verdict,estimate,ci_low,ci_high,reference,margin,is_low_coverage,coverage,doubt,reference_kind,measure,sought,unclear_because,respondents_needed,unit
          predictability,inflated,0.5,0.4,0.6,0.1,0.05,true,0.899,,perfect_simulator,adjusted R²,departure,,,1
          agreement,unclear,-0.001,,,,0.1,false,1,there is no interval to judge by,ceiling,Spearman correlation,correlation,not_judged,,1
          coupling,unclear,-0.01,-0.11,0.09,0.2,0.05,false,1,,perfect_simulator,Pearson correlation,departure,none_found,4000,1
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
            It is unclear whether the link with another outcome is as it should be: no departure
            found; one above 0.11 either way is ruled out, and about 4,000 respondents would settle
            it; the Pearson correlation is 0.19 where a perfect simulator of this design would score 0.20,
            an excess of -0.01 (95% interval -0.11 to 0.09, margin 0.05).
