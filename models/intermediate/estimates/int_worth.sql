with

corrected as (
    select distinct
        study,
        arm,
        outcome
    from {{ ref('int_estimates') }}
    where method = 'corrected'
),

reaches as (
    select
        study,
        scores.arm,
        scores.outcome,
        count(*) filter (where respondents.is_sampled) as sampled,
        count(*) as simulated
    from {{ ref('fct_scores') }} as scores
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    group by study, scores.arm, scores.outcome
),

gains as (
    select
        gains.*,
        corrected.study is null or reaches.simulated = reaches.sampled as is_prospect,
        -- A gain is cut by those who skip the question, and by a panel that is not much larger.
        gains.n / reaches.sampled * if(is_prospect, 1, 1 - reaches.sampled / reaches.simulated)
            as usable_share
    from {{ ref('int_agreement_findings') }} as gains
    inner join reaches using (study, arm, outcome)
    inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
    left join corrected
        on gains.study = corrected.study
            and gains.arm = corrected.arm
            and corrected.outcome = coalesce(outcomes.option_of, gains.outcome)
    where gains.metric = 'sample_gain'
)

-- With the profile alone, so many more humans would be as precise: see docs/methods.md.
select
    * exclude (usable_share, is_prospect) replace (  -- noqa: AM04
        'worth' as metric,
        {%- for gain in ['estimate', 'ci_low', 'ci_high'] %}
            n / (1 - (1 - 1 / {{ gain }}) * usable_share) - n as {{ gain }},
        {%- endfor %}
        coalesce(note, if(is_prospect, 'on a large, randomly sampled panel', null)) as note
    )
from gains
