with studies as (
    select * from {{ ref('dim_studies') }}
),

outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

margins as (
    select * from {{ ref('stg_margins') }}
),

designs as (
    select
        study,
        count(*) filter (where outcome in ('belief', 'sharing')) = 2 as has_paper_design
    from outcomes
    group by study
),

listed_margins as (
    select
        study,
        string_agg(name || ' ' || margin, ', ' order by name) as margins
    from margins
    group by study
)

select
    studies.study,
    studies.title,
    studies.note,
    studies.is_synthetic,
    {{ disclosed_people('studies.sampled') }} as respondents,
    {{ disclosed_people('studies.respondents - studies.sampled') }} as further_profiles,
    studies.is_weighted,
    {{ disclosed_people('studies.effective_respondents') }} as effective_respondents,
    concat_ws(
        ' ',
        if(
            studies.is_weighted,
            'Every figure on answers and profiles is weighted; counts are not.',
            'Nothing is weighted.'
        ),
        'Intervals allow for ' || nullif(studies.strata, 1) || ' strata.',
        if(studies.clusters < studies.respondents, 'Resamples and folds keep clusters whole.', null)
    ) as sampling,
    {{ smallest_group() }} as smallest_group,
    studies.seed,
    studies.resamples,
    listed_margins.margins,
    designs.has_paper_design,
    row_number() over (order by studies.study) as position
from studies
left join designs on studies.study = designs.study
left join listed_margins on studies.study = listed_margins.study
