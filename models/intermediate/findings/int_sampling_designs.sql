-- A simple random sample: equal weights, one stratum, and a cluster for each respondent.
select
    study,
    respondent_id,
    1::double as weight,
    'all' as stratum,
    respondent_id as cluster
from {{ ref('stg_respondents') }}
