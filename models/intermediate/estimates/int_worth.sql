with

corrected as (
    select distinct study from {{ ref('int_estimates') }}
    where method = 'profile'
),

reaches as (
    select
        study,
        scores.arm,
        scores.outcome,
        count(*) filter (where respondents.is_sampled) as sampled,
        count(*) as simulated
    from {{ ref('fct_scores') }} as scores
    semi join corrected using (study)
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    group by study, scores.arm, scores.outcome
    having simulated > sampled
),

gains as (
    select
        gains.*,
        coalesce(1 - reaches.sampled / reaches.simulated, 1) as unsampled_share,
        reaches.arm is null as is_prospect
    from {{ ref('int_agreement_findings') }} as gains
    left join reaches using (study, arm, outcome)
    where gains.metric = 'sample_gain'
)

-- With the profile alone, so many more humans would be as precise. docs/methods.md derives it.
select
    * exclude (unsampled_share, is_prospect) replace (  -- noqa: AM04
        'worth' as metric,
        {%- for gain in ['estimate', 'ci_low', 'ci_high'] %}
            n / (1 - (1 - 1 / {{ gain }}) * unsampled_share) - n as {{ gain }},
        {%- endfor %}
        coalesce(note, if(is_prospect, 'if it were run on a large panel', null)) as note
    )
from gains
