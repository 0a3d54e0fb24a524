# models/marts/findings/_catalogue.yml describes the columns.
seeds:
  - name: metrics
    description: One row per metric that the statistics may give.
    config:
      column_types:
        {lowest: double, highest: double, ci_floor: double, ci_cap: double, reach: double}

  - name: verdict_questions
    description: >
      One row per question that gets a verdict, with the metrics that it rests on. A study's tests
      in one `family` are adjusted together, so that any is falsely significant at most at
      `error_rate`.

  - name: verdict_checks
    description: >
      One row per further check on a question. A check fails when its metric is significant and, in
      its `direction`, beyond `margin_factor` times that margin. With `must_clear`, a match needs its
      whole interval below that.

  - name: unclear_reasons
    description: One row per reason for an unclear verdict, as the report shows it.

  - name: verdicts
    description: One row per question and verdict that it may get, with its wording.
