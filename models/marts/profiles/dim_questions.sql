select
    outcomes.study,
    outcomes.outcome,
    questions.claim,
    questions.claim_text,
    questions.position
from {{ ref('dim_outcomes') }} as outcomes
inner join {{ ref('stg_questions') }} as questions
    on outcomes.study = questions.study
        and coalesce(outcomes.option_of, outcomes.outcome) = questions.outcome
