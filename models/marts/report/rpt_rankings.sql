with

samples as (
    select * from {{ ref('int_human_samples') }}
    where arm = 'human' and claim is null and not is_nearly_constant
)

-- Only the order is published: figures on the shared answers would differ from the arms' own by
-- a few people.
select
    study,
    unnest(list_distinct([outcome, outcomes.option_of])) as shown_outcome,
    outcome,
    arm,
    arms.label,
    arms.position as arm_position,
    rankings.criterion,
    term,
    concat(
        {{ label_from_key('rankings.criterion') }},
        ' of ' || conditions.label,
        ' on ' || if(outcomes.kind = 'option', outcomes.label, null)
    ) as heading,
    dense_rank() over (
        partition by study
        order by
            rankings.criterion != 'distribution',
            rankings.criterion,
            outcomes.position,
            conditions.position
    ) as heading_position,
    rankings.rank as rank_position,
    rankings.is_among_best,
    {{ disclosed_people('rankings.n') }} as n
from {{ ref('fct_rankings') }} as rankings
semi join samples using (study, outcome)
inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
inner join {{ ref('rpt_arms') }} as arms using (study, arm)
left join {{ ref('dim_conditions') }} as conditions using (study, term)
