select
    study,
    coalesce(studies.title, study) as title,
    studies.note,
    studies.is_synthetic,
    studies.seed,
    studies.resamples,
    count(respondents.respondent_id)::int as respondents
from {{ ref('stg_studies') }} as studies
left join {{ ref('stg_respondents') }} as respondents using (study)
group by all
