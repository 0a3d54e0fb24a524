with

samples as (
    select
        study,
        count(*)::int as respondents,
        min(weight) < max(weight) as is_weighted,
        round(pow(sum(weight * is_sampled::int), 2) / sum(pow(weight * is_sampled::int, 2)), 6)
            as effective_respondents,
        round(max(weight) / avg(weight), 6) as largest_weight,
        count(distinct stratum)::int as strata,
        max(cluster) as clusters,
        (count(*) filter (where is_sampled))::int as sampled
    from {{ ref('dim_respondents') }}
    group by study
)

select
    study,
    coalesce(studies.title, study) as title,
    studies.note,
    studies.is_synthetic,
    studies.seed,
    studies.resamples,
    samples.* exclude (study)  -- noqa: RF02
from {{ ref('stg_studies') }} as studies
inner join samples using (study)
