with

tests as (
    select
        *,
        is_significant and abs(estimate) > margin as is_off
    from {{ ref('int_verdict_tests') }}
),

rulings as (
    select
        *,
        case
            when doubt is not null then 'unclear'

            -- Where the profile says little, not even a perfect simulator follows anyone.
            when question = 'agreement' and ci_high < margin
                then if(is_second_significant and second_estimate < 0, 'unrelated', 'unclear')
            when question = 'agreement'
                then if(is_off and estimate > 0 and objection is null, 'tracks', 'unclear')

            when question = 'usefulness' and ci_high < margin then 'adds_nothing'
            when question = 'usefulness'
                then if(is_off and coalesce(second_estimate > 0, true), 'adds', 'unclear')

            when question = 'experiment' and reach < 1 and coalesce(second_high < margin, true)
                then 'ignores'
            when question = 'experiment' and is_significant and estimate > 0 then 'uses'
            when question = 'experiment' then if(is_second_significant, 'uses', 'unclear')

            when is_off and question = 'effect' and not has_human_effect
                then if(second_low * second_high > 0, 'invented', 'unclear')
            when is_off and question = 'effect' and estimate * reference > 0 then 'exaggerated'
            when is_off and question = 'effect' and second_estimate * reference < 0
                then if(second_low * second_high > 0, 'reversed', 'attenuated')
            when is_off and question = 'effect' then 'attenuated'

            when is_off and question in ('coupling', 'predictability')
                then if(estimate > 0, 'inflated', 'deflated')
            -- Slopes can differ in pattern while the block weighs as much as it does for humans.
            when is_off and question = 'block'
                and (second_low * second_high > 0 or abs(second_estimate) > estimate / 2)
                then if(second_estimate > 0, 'overweighted', 'underweighted')
            when is_off or (has_failed_check and question != 'predictability') then 'differs'

            when reach < 1 and objection is null then 'matches'
            else 'unclear'
        end as verdict
    from tests
)

-- The worst subgroup speaks for them all.
select
    * exclude (is_suspect, reach, objection),  -- noqa: AM04
    if(is_off and verdict != 'unclear', null, objection) as objection,
    bool_or(is_suspect) over own as is_suspect,
    max(reach) over own as reach
from rulings
window own as (partition by study, arm, outcome, question, term)
qualify row_number() over (
        own
        order by
            is_off desc, if(is_off, abs(estimate), own_reach) desc, abs(estimate) desc, subgroup asc
    ) = 1
