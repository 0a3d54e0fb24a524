# models/marts/findings/_catalogue.yml describes the columns.
seeds:
  - name: metrics
    description: One row per metric that the statistics may give.
    config:
      column_types:
        {lowest: double, highest: double, ci_floor: double, ci_cap: double, reach: double}

  - name: verdict_questions
    description: One row per question that gets a verdict, with the metrics that it rests on.

  - name: verdicts
    description: One row per question and verdict that it may get, with its wording.
