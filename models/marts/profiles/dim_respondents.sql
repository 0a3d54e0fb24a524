with

-- Unless the survey says otherwise, it is a simple random sample.
declared as (
    select
        study,
        respondent_id,
        coalesce(weight, 1) as weight,
        coalesce(stratum, 1) as stratum,
        dense_rank() over (
            partition by study order by stratum, cluster, if(cluster is null, respondent_id, null)
        ) as cluster,
        is_sampled
    from {{ ref('stg_sampling') }}
),

strata as (
    select
        study,
        stratum,
        if(count(distinct cluster) > 1, stratum, null) as if_varied
    from declared
    group by study, stratum
),

-- One cluster shows no variance, so its stratum joins the next that has more, or else the last.
pooled as (
    select
        study,
        stratum,
        coalesce(
            min(if_varied) over (partition by study order by stratum desc),
            max(if_varied) over (partition by study),
            1
        ) as pooled_stratum
    from strata
)

select
    study,
    declared.respondent_id,
    declared.weight,
    pooled.pooled_stratum as stratum,
    declared.cluster::int as cluster,
    declared.is_sampled
from declared
inner join pooled using (study, stratum)
