select
    question,
    verdicts.verdict,
    verdicts.label,
    verdicts.headline,
    verdicts.tone,
    verdicts.tone = 'departs' as is_adverse,
    verdicts.in_summary,
    questions.label as question_label,
    questions.preposition,
    questions.metric,
    questions.second_metric,
    questions.position,
    questions.sought
from {{ ref('verdicts') }} as verdicts
inner join {{ ref('verdict_questions') }} as questions using (question)
