models:
  - name: fct_estimates
    description: >
      One row per arm, question, quantity, term, subgroup and method, in the outcome's own units.
      Where the humans are too few, their row has a `note` and the corrected ones are absent.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, claim, quantity, term, subgroup, method]}
    columns:
      - {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - name: arm
        data_type: varchar
        description: "The simulation, or `human` for the methods `humans` and `profile`."
      - {name: outcome, data_type: varchar, description: '{{ doc("outcome") }}'}
      - name: claim
        data_type: varchar
        description: "Null for the outcome as a whole: each respondent's mean over its claims."
      - name: quantity
        data_type: varchar
        description: "`mean`, `share` or `effect`."
      - name: term
        data_type: varchar
        description: "The code for a share, and `TREATMENT=CODE` for an effect."
      - name: subgroup
        data_type: varchar
        description: "As in `dim_subgroups`; null for everyone."
      - name: method
        data_type: varchar
        description: "`humans` alone; corrected with the `profile`; `corrected` with the profile and the arm; or `simulated`, the arm alone."
      - name: estimate
        data_type: double
        description: "Null when withheld."
      - name: ci_low
        data_type: double
        description: "The lower end of the 95% interval. Null for `simulated`, whose bias is unknown."
      - name: ci_high
        data_type: double
        description: "Its upper end."
      - name: n
        data_type: integer
        description: "The humans who answered or, for `simulated`, the respondents whom the arm answered for."
      - name: is_unvalidated
        data_type: boolean
        description: "No human was asked this, so nothing checks the figure."
      - name: typical_miss
        data_type: double
        description: "For those: how far the arm is from the humans on the questions that they did answer, on average, on this outcome's scale. It is no margin of error."
      - name: largest_miss
        data_type: double
        description: "The same on the worst of those questions."
      - name: compared_questions
        data_type: integer
        description: "How many those questions are."
      - name: note
        data_type: varchar
        description: "Why a figure is withheld, not corrected, or unvalidated."

  - name: fct_rankings
    description: >
      One row per simulated arm, outcome, criterion and term. An arm needs 30 respondents.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome, criterion, term]}
    columns:
      - {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - {name: arm, data_type: varchar, description: '{{ doc("arm") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("outcome") }}'}
      - name: criterion
        data_type: varchar
        description: "`distribution`, `agreement` or `effect`."
      - name: term
        data_type: varchar
        description: "For an effect, `TREATMENT=CODE`."
      - name: estimate
        data_type: double
        description: "On the answers that the arms share: the distance from the humans' distribution; the correlation or accuracy; or the distance from their effect, in the outcome's units."
      - name: rank
        data_type: integer
        description: "1 is best. Arms that tie share a rank."
      - name: is_among_best
        data_type: boolean
        description: "The data cannot tell it from the best."
      - name: behind
        data_type: double
        description: "How much worse it is than the leader, on the same answers."
      - name: behind_low
        data_type: double
        description: "The lower end of its interval, which allows for the number of arms."
      - name: behind_high
        data_type: double
        description: "Its upper end."
      - name: n
        data_type: integer
        description: "The respondents whom it was compared on."

  - name: fct_worth
    description: >
      One row per simulated arm and outcome: what it is worth beyond a regression on the profile,
      and what it cost. A nominal outcome has the row of its commonest option.
    data_tests:
      - unique_key:
          arguments: {columns: [study, arm, outcome]}
    columns:
      - {name: study, data_type: varchar, description: '{{ doc("study") }}'}
      - {name: arm, data_type: varchar, description: '{{ doc("arm") }}'}
      - {name: outcome, data_type: varchar, description: '{{ doc("outcome") }}'}
      - name: worth
        data_type: double
        description: "How many more humans would make the mean as precise without it."
      - name: ci_low
        data_type: double
        description: "The lower end of the 95% interval."
      - name: ci_high
        data_type: double
        description: "Its upper end."
      - name: n
        data_type: integer
        description: "The humans whom it was compared with."
      - name: is_established
        data_type: boolean
        description: "Its verdict on usefulness is `adds`, which allows for the number of arms."
      - name: cost_usd
        data_type: double
        description: "Of all the arm's calls, on every outcome. Null for an import, or if a call has no price."
      - name: note
        data_type: varchar
        description: "Why it is null, or that the arm has yet to be run on a panel."
