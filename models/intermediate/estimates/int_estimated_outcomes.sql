-- A pilot has everyone in every condition, and so effects of its own kind, in the findings.
select
    outcomes.study,
    outcomes.outcome,
    outcomes.position,
    outcomes.kind,
    outcomes.treatment,
    outcomes.low,
    outcomes.high,
    case
        when outcomes.kind = 'nominal' then scales.codes
        when scales.allows_decimals or outcomes.high - outcomes.low > 10 then []
        when scales.has_range then generate_series(outcomes.low::bigint, outcomes.high::bigint)
        else scales.codes
    end as options
from {{ ref('dim_outcomes') }} as outcomes
inner join {{ ref('int_scales') }} as scales
    on outcomes.study = scales.study
        and scales.owner_kind = 'outcome'
        and outcomes.outcome = scales.owner
where not outcomes.is_pilot
