{{ config(materialized='view') }}

select
    answers.* replace (  -- noqa: AM04
        coalesce(options.outcome, answers.outcome) as outcome,
        coalesce((answers.code = options.code)::int, answers.value) as value
    )
from {{ ref('fct_answer_probabilities') }} as answers
left join {{ ref('int_option_outcomes') }} as options
    on answers.study = options.study and answers.outcome = options.option_of
