# Every table here is published with the report, so each figure on respondents has been through
# macros/disclosure.sql.
exposures:
  - name: report
    label: The report
    description: The pages in reports/pages/.
    type: dashboard
    owner: {name: respondiff}
    depends_on:
      - ref('rpt_arms')
      - ref('rpt_checks')
      - ref('rpt_citations')
      - ref('rpt_confusions')
      - ref('rpt_corpus')
      - ref('rpt_effects')
      - ref('rpt_descriptives')
      - ref('rpt_distributions')
      - ref('rpt_estimates')
      - ref('rpt_evidence')
      - ref('rpt_findings')
      - ref('rpt_label_agreement')
      - ref('rpt_metrics')
      - ref('rpt_nonresponse')
      - ref('rpt_outcomes')
      - ref('rpt_rankings')
      - ref('rpt_scorecard')
      - ref('rpt_studies')
      - ref('rpt_templates')
      - ref('rpt_usage')
      - ref('rpt_verdicts')
      - ref('rpt_worth')

models:
  - name: rpt_metrics
    description: "One row per metric: the glossary."
    data_tests:
      - unique_key:
          arguments: {columns: [metric]}

  - name: rpt_shown_metrics
    description: One row per study and metric's `place` in tables, with the metric that is shown there.
    data_tests:
      - unique_key:
          arguments: {columns: [study, place]}

  - name: rpt_studies
    description: One row per study.
    data_tests:
      - unique_key:
          arguments: {columns: [study]}

  - name: rpt_outcomes
    description: One row per outcome.
    data_tests:
      - unique_key:
          arguments: {columns: [study, outcome]}

  - name: rpt_arms
    description: One row per arm, with the name that the report, the LaTeX tables and the terminal use.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm]}

  - name: rpt_findings
    description: >
      One row per finding on enough respondents, with readable names. `human_estimate`,
      `noise_floor`, `ceiling` and `repeat_estimate` are on the scale of `estimate`, and may be drawn
      beside it. A difference is `own_figure` minus `subtracted_figure`, and `reference_kind` says
      whose that is. `is_on_scores` leaves out single claims, and findings that lack their term.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}

  - name: rpt_scorecard
    description: One row per figure of the paper's Tables 2 to 4, ours and the published ones.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, metric, term]}

  - name: rpt_verdicts
    description: One row per verdict; one on coupling appears under both of its outcomes.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, question, term]}

  - name: rpt_distributions
    description: One row per bar of a histogram; a withheld share is null, beside the most it can be.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, claim, point]}

  - name: rpt_descriptives
    description: One row per outcome, numeric variable or nominal level; small levels are pooled.
    data_tests:
      - unique_key:
          arguments: {columns: [study, kind, name, level]}

  - name: rpt_checks
    description: One row per kind of check on the survey files.
    data_tests:
      - unique_key:
          arguments: {columns: [study, check_name]}

  - name: rpt_usage
    description: One row per kind of request and arm or annotator, with its statuses and cost.
    data_tests:
      - unique_key:
          arguments: {columns: [study, kind, arm, model]}

  - name: rpt_nonresponse
    description: One row per arm and each of its three subgroups with the most unusable replies.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, subgroup]}

  - name: rpt_templates
    description: One row per prompt template.
    data_tests:
      - unique_key:
          arguments: {columns: [study, template]}

  - name: rpt_citations
    description: One row per arm and variable or block that its reasoning may cite; a null arm is all arms.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, block, feature]}

  - name: rpt_corpus
    description: One row per variable with at least five corpus spans.
    data_tests:
      - unique_key:
          arguments: {columns: [study, feature]}

  - name: rpt_evidence
    description: One row per slope gap, beside how reasoning and corpus treat its variable.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, term]}

  - name: rpt_label_agreement
    description: One row per measure of agreement between those who labelled chains or spans.
    data_tests:
      - unique_key:
          arguments: {columns: [study, subject, raters, statistic]}

  - name: rpt_effects
    description: >
      One row per outcome that shows it, arm, metric and condition: effects and means in the outcome's own units.
    data_tests:
      - unique_key:
          arguments: {columns: [study, shown_outcome, outcome, arm, metric, term]}

  - name: rpt_confusions
    description: >
      One row per arm, nominal outcome, option that enough humans chose, and option that their simulation could give.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, human_position, simulated_position]}

  - name: rpt_estimates
    description: >
      One row per published estimate and outcome that it is shown under, with its labels.
    data_tests:
      - unique_key:
          arguments: {columns: [study, shown_outcome, arm, outcome, claim, quantity, term, subgroup, method]}

  - name: rpt_rankings
    description: >
      One row per row of fct_rankings and outcome that it is shown under, without its figures.
    data_tests:
      - unique_key:
          arguments: {columns: [study, shown_outcome, arm, outcome, criterion, term]}

  - name: rpt_worth
    description: >
      One row per simulated arm and outcome, as in fct_worth.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome]}

unit_tests:
  - name: a_small_level_is_pooled_with_the_next_smallest
    model: rpt_descriptives
    given:
      - input: ref('dim_variables')
        rows:
          - {study: s, variable: faith, label: Faith, is_nominal: true}
      - input: ref('dim_outcomes')
        rows: []
      - input: ref('fct_profile_features')
        rows: []
      - input: ref('dim_respondents')
        format: sql
        rows: select 's' as study, range::varchar as respondent_id, 1.0 as weight from range(40)
      - input: ref('int_disclosed_findings')
        rows: []
      - input: ref('fct_respondent_groups')
        format: sql
        rows: |
          select 's' as study, range::varchar as respondent_id, 'faith' as variable,
            case when range < 2 then 'Rare' when range < 14 then 'Few' else 'Many' end as level
          from range(40)
    expect:
      rows:
        - {level: Many, n: 30, share: 0.65}
        - {level: null, n: 10, share: 0.35}
