seeds:
  - name: paper_findings
    description: >
      One row per figure published in "Overstating Attitudes, Ignoring Networks: LLM Biases in
      Simulating Misinformation Susceptibility": its Tables 2 and 3, and the "All Outputs Averaged"
      rows of its Table 4. A null format is the real respondents; any other is the average of 13
      LLMs. Climate coupling is Table 2's .418, where the paper's text has .421.
    config:
      column_types: {format: varchar, term: varchar, estimate: double}
    data_tests:
      - unique_key:
          arguments: {columns: [survey, format, outcome, metric, term]}
