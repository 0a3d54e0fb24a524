exposures:
  - name: verdicts_page
    label: Verdicts
    description: Each simulation's verdicts, and the paper's Tables 2 to 4.
    type: dashboard
    owner: {name: respondiff}
    config:
      meta: {page: reports/pages/index.md}
    depends_on:
      - ref('rpt_arms')
      - ref('rpt_outcomes')
      - ref('rpt_scorecard')
      - ref('rpt_studies')
      - ref('rpt_verdicts')

  - name: distributions_page
    label: Distributions and agreement
    description: Human and simulated answers overlaid, and their correlation.
    type: dashboard
    owner: {name: respondiff}
    config:
      meta: {page: reports/pages/distributions.md}
    depends_on:
      - ref('rpt_arms')
      - ref('rpt_distributions')
      - ref('rpt_findings')
      - ref('rpt_outcomes')
      - ref('rpt_studies')

  - name: structure_page
    label: Structure
    description: Coupling, R², block removal and the profile experiments.
    type: dashboard
    owner: {name: respondiff}
    config:
      meta: {page: reports/pages/structure.md}
    depends_on:
      - ref('rpt_arms')
      - ref('rpt_findings')
      - ref('rpt_outcomes')
      - ref('rpt_studies')
      - ref('rpt_verdicts')

  - name: features_page
    label: Features and subgroups
    description: Interactions, slope gaps and subgroup gaps.
    type: dashboard
    owner: {name: respondiff}
    config:
      meta: {page: reports/pages/features.md}
    depends_on:
      - ref('rpt_arms')
      - ref('rpt_findings')
      - ref('rpt_outcomes')
      - ref('rpt_studies')

  - name: reasoning_page
    label: Reasoning and corpus
    description: What reasoning chains cite, and how a corpus frames it.
    type: dashboard
    owner: {name: respondiff}
    config:
      meta: {page: reports/pages/reasoning.md}
    depends_on:
      - ref('rpt_arms')
      - ref('rpt_citations')
      - ref('rpt_corpus')
      - ref('rpt_evidence')
      - ref('rpt_label_agreement')
      - ref('rpt_outcomes')
      - ref('rpt_studies')

  - name: run_page
    label: The run
    description: Respondents, checks, refusals, cost, prompts and methods.
    type: dashboard
    owner: {name: respondiff}
    config:
      meta: {page: reports/pages/run.md}
    depends_on:
      - ref('rpt_arms')
      - ref('rpt_checks')
      - ref('rpt_descriptives')
      - ref('rpt_nonresponse')
      - ref('rpt_outcomes')
      - ref('rpt_studies')
      - ref('rpt_templates')
      - ref('rpt_usage')
