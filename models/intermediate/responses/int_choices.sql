with

nominal as (
    select * from {{ ref('dim_outcomes') }}
    where kind = 'nominal' and not is_pilot
),

answers as (
    select answers.* from {{ ref('fct_answer_probabilities') }} as answers
    semi join nominal using (study, outcome)
)

{{ pooled_masses('answers', 'code') }}
