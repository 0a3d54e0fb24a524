name: respondiff
profile: respondiff
require-dbt-version: [">=1.12.0", "<1.13.0"]

model-paths: [models, python_models/thin]
test-paths: [tests/dbt]

flags:
  send_anonymous_usage_stats: false

models:
  respondiff:
    +materialized: table
    +schema: intermediate
    staging:
      +materialized: view
      +schema: staging
    marts:
      +schema: main
      +access: public
      +contract: {enforced: true}
      report:
        +schema: report
        +contract: {enforced: false}

seeds:
  respondiff:
    +schema: seeds
    # A warehouse from another release may hold a seed with other columns.
    +full_refresh: true
