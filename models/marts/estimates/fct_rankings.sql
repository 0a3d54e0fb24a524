select
    study,
    rankings.arm,
    outcome,
    rankings.criterion,
    rankings.term,
    rankings.estimate,
    rankings.rank,
    rankings.is_among_best,
    rankings.behind,
    rankings.behind_low,
    rankings.behind_high,
    rankings.n
from {{ ref('int_rankings') }} as rankings
semi join {{ ref('dim_outcomes') }} using (study, outcome)
