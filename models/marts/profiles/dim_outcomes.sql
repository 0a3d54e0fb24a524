select
    questions.study,
    questions.outcome,
    coalesce(scales.label, {{ label_from_key('questions.outcome') }}) as label,
    (row_number() over (partition by questions.study order by min(questions.position)))::int
        as position,
    questions.question,
    scales.low,
    scales.high,
    count(*)::int as claims
from {{ ref('stg_questions') }} as questions
inner join {{ ref('stg_scales') }} as scales
    on questions.study = scales.study
        and scales.owner_kind = 'outcome'
        and questions.outcome = scales.owner
group by
    questions.study, questions.outcome, scales.label, questions.question, scales.low, scales.high
