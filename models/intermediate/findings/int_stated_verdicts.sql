with

labels as (
    select
        study,
        owner as outcome,
        {{ code_text('code') }} as second_term,
        label
    from {{ ref('stg_scale_labels') }}
    where owner_kind = 'outcome'
),

furthest_claims as (
    select
        study,
        arm,
        outcome,
        first(term order by estimate desc, term asc) as claim
    from {{ ref('fct_findings') }}
    where metric = 'tvd' and term is not null
    group by study, arm, outcome
    having count(*) > 1
),

verdicts as (
    select
        verdicts.*,
        options.option_of,
        options.label as own_option,
        -- Shares that are pooled over several claims can hide what is wrong with each.
        furthest_claims.claim as furthest_claim,
        if(furthest_claim is null, labels.label, null) as furthest_option,
        -- A finding on any option holds for the outcome, but only all of them can clear it.
        case
            when catalogue.is_adverse or verdicts.verdict in ('tracks', 'adds', 'uses') then 1
            when verdicts.verdict = 'unrelated' then 2
            else coalesce(
                    2 + list_position(
                        ['suspected', 'none_found', 'not_judged'], verdicts.unclear_because
                    ),
                    6
                )
        end as precedence
    from {{ ref('int_verdicts') }} as verdicts
    left join {{ ref('dim_verdicts') }} as catalogue using (question, verdict)
    left join {{ ref('int_option_outcomes') }} as options using (study, outcome)
    left join furthest_claims using (study, arm, outcome)
    left join labels using (study, outcome, second_term)
),

stated as (
    select
        *,
        outcome as stated_outcome
    from verdicts
    where not is_nominal
    union all by name
    select
        *,
        coalesce(option_of, outcome) as stated_outcome,
        own_option as telling_option
    from verdicts
    where is_nominal or option_of is not null
    qualify row_number() over (
            partition by study, arm, stated_outcome, question, term
            order by
                precedence asc,
                is_nominal desc,
                if(precedence < 3, p_value, -reach) asc,
                abs(coalesce(estimate, second_estimate)) desc,
                own_option asc
        ) = 1
)

select
    stated.* exclude (option_of, own_option, precedence),  -- noqa: AM04, RF02
    accuracy.estimate as accuracy,
    accuracy.reference as profile_accuracy
from stated
left join {{ ref('fct_findings') }} as accuracy
    on stated.study = accuracy.study
        and stated.arm = accuracy.arm
        and accuracy.outcome = if(stated.question = 'agreement', stated.stated_outcome, null)
        and accuracy.metric = 'accuracy'
