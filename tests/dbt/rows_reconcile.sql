-- Every row that was loaded or planned comes out exactly once.
with

counts as (
    select
        'answers and requests become responses' as rule,
        (select count(*) from {{ ref('stg_human_answers') }})
        + (select count(*) from {{ ref('stg_imported_answers') }})
        + (select count(*) from {{ ref('int_survey_requests') }}) as rows_in,
        (select count(*) from {{ ref('fct_responses') }}) as rows_out
    union all
    select
        'journalled replies become calls' as rule,
        (select count(*) from {{ ref('stg_replies') }}) as rows_in,
        (select count(*) from {{ ref('fct_calls') }}) as rows_out
    union all
    select
        'calls are all accounted for' as rule,
        (select count(*) from {{ ref('fct_calls') }}) as rows_in,
        (select coalesce(sum(calls), 0) from {{ ref('fct_arm_usage') }}) as rows_out
    union all
    select
        'every respondent has every feature' as rule,
        (
            select count(*)
            from {{ ref('stg_respondents') }}
            inner join {{ ref('dim_features') }} using (study)
        ) as rows_in,
        (select count(*) from {{ ref('fct_profile_features') }}) as rows_out
)

select * from counts
where rows_in != rows_out
