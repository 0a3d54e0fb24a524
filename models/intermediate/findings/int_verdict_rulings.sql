with

evidence as (
    select
        *,
        ci_low > -margin and ci_high < margin as is_within,
        -- The same risk as one end of a 95% interval.
        p_value < 0.025 and abs(estimate) > margin as is_off
    from {{ ref('int_verdict_evidence') }}
),

rulings as (
    select
        * exclude (is_within, is_off),
        case
            when doubt is not null then 'unclear'

            when question = 'agreement' and ci_high < margin then 'unrelated'
            when question = 'agreement' then if(ci_low > 0, 'tracks', 'unclear')

            when question = 'usefulness' and ci_high < margin then 'adds_nothing'
            when question = 'usefulness' then if(ci_low > 0, 'adds', 'unclear')

            when question = 'experiment' and is_within and coalesce(second_high < margin, true)
                then 'ignores'
            when question = 'experiment' then if(ci_low > 0 or second_low > 0, 'uses', 'unclear')

            -- The groups that were answered cannot vouch for one that was not.
            when question = 'subgroups' and is_within and neglected_group is not null then 'unclear'

            when is_within then 'matches'

            when question in ('coupling', 'predictability') and ci_low > margin then 'inflated'
            -- The linear reference overstates how predictable an average of skewed answers is.
            when question = 'predictability' and answers_averaged > 1 then 'unclear'
            when question in ('coupling', 'predictability') and ci_high < -margin then 'deflated'

            when not coalesce(is_off, false) then 'unclear'
            -- Slopes can differ in pattern while the block weighs as much as it does for humans.
            when question = 'block'
                and (second_low * second_high > 0 or abs(second_estimate) > estimate / 2)
                then if(second_estimate > 0, 'overweighted', 'underweighted')
            else 'differs'
        end as verdict
    from evidence
),

-- The worst subgroup speaks for them all.
worst as (
    select * from rulings
    qualify row_number() over (
            partition by study, arm, outcome, question, term
            order by
                verdict != 'differs',
                if(verdict = 'differs', -abs(estimate), least(ci_low, -ci_high)),
                -abs(estimate),
                subgroup
        ) = 1
),

-- A swap keeps the prompt's shape, so it outranks an omission.
experiments as (
    select
        study,
        base_arm,
        outcome,
        term,
        first(verdict order by experiment = 'omit', arm) as verdict
    from worst
    where question = 'experiment' and verdict != 'unclear'
    group by study, base_arm, outcome, term
),

-- A block that the model is shown to ignore is underweighted if the humans give it more weight.
settled as (
    select
        worst.*,
        experiments.verdict as experiment_verdict,
        experiments.verdict = 'ignores' and worst.second_high < 0 as is_neglected
    from worst
    left join experiments
        on worst.question = 'block'
            and worst.study = experiments.study
            and worst.arm = experiments.base_arm
            and worst.outcome = experiments.outcome
            and worst.term = experiments.term
)

select
    * exclude (is_neglected, verdict),  -- noqa: AM04
    if(is_neglected and doubt is null, 'underweighted', verdict) as verdict
from settled
