with

variables as (select * from {{ ref('stg_variables') }}),

alter_answers as (select * from {{ ref('stg_alter_answers') }}),

own_answers as (
    select
        answers.study,
        answers.respondent_id,
        answers.variable,
        {{ steady_mean(
            'if(items.is_reversed, scales.low + scales.high - answers.code, answers.code)'
        ) }} as value
    from {{ ref('stg_profile_answers') }} as answers
    inner join {{ ref('stg_scales') }} as scales
        on answers.study = scales.study
            and scales.owner_kind = 'variable'
            and answers.variable = scales.owner
    left join {{ ref('stg_items') }} as items
        on answers.study = items.study
            and answers.variable = items.variable
            and answers.item = items.item
    where not scales.is_nominal
    group by answers.study, answers.respondent_id, answers.variable
),

sizes as (
    select
        study,
        respondent_id,
        variables.variable,
        count(alters.alter_number) as value
    from {{ ref('stg_respondents') }}
    inner join variables using (study)
    left join {{ ref('stg_alters') }} as alters using (study, respondent_id)
    where variables.kind = 'size'
    group by study, respondent_id, variables.variable
),

densities as (
    select
        study,
        ties.respondent_id,
        variables.variable,
        {{ steady_mean('ties.is_tied::int') }} as value
    from {{ ref('stg_alter_ties') }} as ties
    inner join variables using (study)
    where variables.kind = 'density'
    group by study, ties.respondent_id, variables.variable
),

-- A multi-select attribute has several rows for one alter, who must count once.
alter_values as (
    select
        study,
        alter_answers.respondent_id,
        variables.variable,
        max(if(
            variables.kind = 'mean',
            alter_answers.code,
            coalesce(
                list_contains(variables.share_codes, alter_answers.code)
                or list_contains(variables.share_labels, lower(alter_answers.label)),
                false
            )::int
        )) as value
    from alter_answers
    inner join variables using (study, attribute)
    group by study, alter_answers.respondent_id, variables.variable, alter_answers.alter_number
),

compositions as (
    select
        study,
        respondent_id,
        variable,
        {{ steady_mean('value') }} as value
    from alter_values
    group by study, respondent_id, variable
)

select * from own_answers
union all
select * from sizes
union all
select * from densities
union all
select * from compositions
