with

rulings as (select * from {{ ref('int_stated_verdicts') }}),

findings as (select * from {{ ref('int_disclosed_findings') }}),

-- The verdicts stand as they were reached. What their sentences quote is what is disclosed.
disclosed as (
    select  -- noqa: AM04
        rulings.* replace (
            if(own.is_about_few or whole.is_about_few, 'unclear', rulings.verdict) as verdict,
            if(own.is_about_few or whole.is_about_few, 'not_judged', rulings.unclear_because)
                as unclear_because,
            case
                when whole.is_about_few then whole.note
                when own.is_about_few then own.note
                when rulings.subgroup is not null and own.term is null
                    then coalesce(rulings.doubt, 'the worst case is withheld for privacy')
                else rulings.doubt
            end as doubt,
            own.estimate as estimate,  -- noqa: AL09
            own.ci_low as ci_low,  -- noqa: AL09
            own.ci_high as ci_high,  -- noqa: AL09
            own.reference as reference,  -- noqa: AL09
            if(
                rulings.question = 'effect',
                {{ margin('own.reference', 'least_margin * spread.reference / human_sd') }},
                rulings.margin
            ) as margin,
            if(rulings.whole_effect is null, null, everyone.estimate) as whole_effect,
            quoted.estimate as second_estimate,
            quoted.ci_low as second_low,
            quoted.ci_high as second_high,
            quoted.reference as second_reference,
            accuracy.estimate as accuracy,
            accuracy.reference as profile_accuracy,
            spread.estimate as sd_ratio,
            shortfall.reference as perfect_sd_ratio,
            if(own.is_about_few or whole.is_about_few, null, rulings.objection) as objection,
            null::varchar as objection_group,
            null::double as objection_estimate,
            if(
                rulings.neglected_group is not null and nonresponse.subgroup is null,
                'a small group',
                rulings.neglected_group
            ) as neglected_group,
            1 - nonresponse.unusable_share as neglected_coverage,
            arms.coverage as coverage  -- noqa: AL09
        ),
        -- A rounded interval can be narrower than the real one, and must not rule out more.
        round(own.step * ceil(round(greatest(
            0, rulings.ci_high, if(rulings.sought = 'departure', -rulings.ci_low, 0)
        ) / own.step, 6)), 12) as least_bound,
        own.step,
        least(own.decimals, 3) as decimals,
        least(quoted.decimals, 3) as second_decimals
    from rulings
    inner join {{ ref('int_disclosed_arms') }} as arms
        on rulings.study = arms.study and rulings.arm = arms.arm
    left join findings as whole on {{ same_series('rulings', 'whole') }} and whole.metric = 'mean'
    left join findings as own
        on {{ same_series('rulings', 'own') }}
            and rulings.metric = own.metric
            and coalesce(rulings.subgroup, rulings.term) is not distinct from own.term
    left join findings as quoted
        on {{ same_series('rulings', 'quoted') }}
            and rulings.second_metric = quoted.metric
            and rulings.second_term is not distinct from quoted.term
    left join findings as everyone
        on rulings.study = everyone.study
            and everyone.arm = 'human'
            and rulings.outcome = everyone.outcome
            and everyone.metric = 'effect'
            and rulings.term = everyone.term
    left join findings as accuracy
        on rulings.study = accuracy.study
            and rulings.arm = accuracy.arm
            and accuracy.outcome = if(rulings.accuracy is null, null, rulings.stated_outcome)
            and accuracy.metric = 'accuracy'
    left join findings as spread
        on {{ same_series('rulings', 'spread') }} and spread.metric = 'sd_ratio'
    left join findings as shortfall
        on {{ same_series('rulings', 'shortfall') }} and shortfall.metric = 'spread_shortfall'
    left join {{ ref('int_neglected_groups') }} as neglected
        on rulings.study = neglected.study and rulings.arm = neglected.arm
    left join {{ ref('int_disclosed_nonresponse') }} as nonresponse
        on neglected.study = nonresponse.study
            and neglected.arm = nonresponse.arm
            and neglected.subgroup = nonresponse.subgroup
),

{{ worded_verdicts('disclosed') }}

select * from worded
