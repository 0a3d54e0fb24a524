with

rulings as (select * from {{ ref('int_verdict_rulings') }}),

-- A swap keeps the prompt's shape, so it outranks an omission.
experiments as (
    select
        study,
        base_arm,
        outcome,
        term,
        first(verdict order by experiment = 'omit', arm) as verdict
    from rulings
    where question = 'experiment' and verdict != 'unclear'
    group by study, base_arm, outcome, term
),

differing_members as (
    select
        members.study,
        members.arm,
        rulings.outcome,
        rulings.question,
        count(*) as members
    from {{ ref('dim_ensemble_members') }} as members
    inner join rulings on members.study = rulings.study and members.member_arm = rulings.arm
    where rulings.question = 'distribution' and rulings.verdict = 'differs'
    group by members.study, members.arm, rulings.outcome, rulings.question
),

reviewed as (
    select
        rulings.* exclude (verdict, doubt),  -- noqa: RF02
        experiments.verdict as experiment_verdict,
        coalesce(rulings.doubt, case
            when rulings.sd_ratio = 0 and rulings.verdict in ('matches', 'unclear')
                then '{{ constant_arm() }}'
            when question = 'agreement' and rulings.objection is not null
                and rulings.is_off and rulings.estimate > 0
                then 'whole scores and single answers point opposite ways'
            when rulings.verdict != 'matches' then null
            when question = 'subgroups' and rulings.neglected_group is not null
                then 'the groups that were answered cannot vouch for one that was not'
            when abs(rulings.whole_effect - rulings.reference) > rulings.margin
                then 'the people whom it answered for do not show the effect of the whole sample'
            when differing_members.members > 0
                then 'pooling hides that ' || differing_members.members || ' of its members '
                    || if(differing_members.members = 1, 'differs', 'differ') || ' from the humans'
        end) as reason,
        case
            when reason is not null then 'unclear'
            -- The model is shown to ignore a block that the humans give clearly more weight.
            when experiments.verdict = 'ignores'
                and rulings.second_high < 0 and rulings.second_estimate < -rulings.margin
                then 'underweighted'
            else rulings.verdict
        end as ruling
    from rulings
    left join differing_members using (study, arm, outcome, question)
    left join experiments
        on question = 'block'
            and rulings.study = experiments.study
            and rulings.arm = experiments.base_arm
            and rulings.outcome = experiments.outcome
            and rulings.term = experiments.term
),

explained as (
    select
        * exclude (reason, ruling),
        reason as doubt,
        ruling as verdict,
        case
            when ruling != 'unclear' then null
            when reason is not null then 'not_judged'
            when question = 'agreement' and estimate < 0 then 'none_found'
            when is_suspect or objection is not null or (is_second_suspect and sought = 'effect')
                then 'suspected'
            else 'none_found'
        end as unclear_because,
        coalesce(question = 'agreement' and ci_high < margin, false) as is_faint_anyway,
        least(if(abs(estimate) > 2 * margin, p_value, null), objection_p_value) as telling_p,
        -- Intervals narrow with the root of n, and the log of p falls with n itself. The factors
        -- allow for the next sample's own luck.
        respondents * least(
            pow(1.25 * greatest(reach, if(sought = 'effect', second_high / margin, null), 1), 2),
            if(telling_p < 0.1, 3 * ln(level) / ln(greatest(telling_p, level)), null)
        ) as needed
    from reviewed
)

select
    * exclude (needed, telling_p),  -- noqa: AM04
    if(
        unclear_because != 'not_judged' and not is_faint_anyway,
        ceil(needed / pow(10, floor(log10(needed)))) * pow(10, floor(log10(needed))),
        null
    )::bigint as respondents_needed
from explained
