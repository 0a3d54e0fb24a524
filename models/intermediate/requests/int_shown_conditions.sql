with

respondents as (select * from {{ ref('stg_sampling') }}),

assignments as (
    select assignments.* from {{ ref('stg_assignments') }} as assignments
    inner join respondents using (study, respondent_id)
    where respondents.is_sampled
),

shares as (
    select
        study,
        treatment,
        condition,
        sum(count(*)) over (own order by condition) / sum(count(*)) over own as up_to
    from assignments
    group by study, treatment, condition
    window own as (partition by study, treatment)
),

-- The others get a condition in the sample's proportions. Each has a seeded lot of their own, so
-- a few more interviews change few people's prompts.
drawn as (
    select
        study,
        respondents.respondent_id,
        shares.treatment,
        min(shares.condition) as condition
    from respondents
    inner join {{ ref('stg_studies') }} as studies using (study)
    inner join shares using (study)
    where not respondents.is_sampled
        and {{ lot('condition', 'studies.seed', "shares.treatment || respondents.respondent_id") }}
        < shares.up_to
    group by study, respondents.respondent_id, shares.treatment
)

select * from assignments  -- noqa: AM04

union all by name

select * from drawn

union all by name

select
    study,
    respondents.respondent_id,
    conditions.treatment,
    conditions.condition
from respondents
inner join {{ ref('stg_conditions') }} as conditions using (study)
where not conditions.is_run
