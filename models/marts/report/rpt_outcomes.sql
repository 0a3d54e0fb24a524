with outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

questions as (
    select * from {{ ref('dim_questions') }}
),

labels as (
    select * from {{ ref('stg_scale_labels') }}
    where owner_kind = 'outcome'
)

select
    outcomes.study,
    outcomes.outcome,
    outcomes.label,
    outcomes.position,
    outcomes.question,
    outcomes.kind,
    outcomes.option_of,
    outcomes.treatment,
    outcomes.is_pilot,
    outcomes.is_unvalidated,
    case outcomes.kind
        when 'nominal' then 'Unordered options'
        when 'option' then '0 (another option) to 1 (this one)'
        else concat(
                {{ code_text('outcomes.low') }}, ' (' || lowest.label || ')', ' to ',
                {{ code_text('outcomes.high') }}, ' (' || highest.label || ')'
            )
    end as scale,
    if(outcomes.kind = 'ordered', scale, 'the share who choose the option, 0 to 1') as effect_scale,
    nullif(count(questions.claim), 0) as claims
from outcomes
inner join questions using (study, outcome)
left join labels as lowest
    on outcomes.study = lowest.study and outcomes.outcome = lowest.owner
        and outcomes.low = lowest.code
left join labels as highest
    on outcomes.study = highest.study and outcomes.outcome = highest.owner
        and outcomes.high = highest.code
group by all
