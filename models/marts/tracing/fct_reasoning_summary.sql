with

by_models as (
    select * from {{ ref('int_item_labels') }}
    where rater_kind = 'model'
),

chains as (
    {{ chains_by_arm(ref('int_reasoning_chains'), ref('int_item_labels')) }}
),

pairs as (
    {{ chain_overlaps('by_models') }}
),

agreement as (
    select
        study,
        item_id as chain_id,
        sum(jaccard) as jaccard_sum,
        count(*) as pairs
    from pairs
    group by study, item_id
),

unrecognised as (
    select
        study,
        item_id as chain_id,
        sum(unknown_names) as unknown_names
    from by_models
    group by study, item_id
)

select
    study,
    chains.arm,
    chains.method,
    count(*) as chains,
    count(chains.retained) as coded_chains,
    {{ steady_mean('len(chains.retained)') }} as mean_variables,
    {{ steady('stddev_samp(len(chains.retained))') }} as sd_variables,
    {{ steady('sum(agreement.jaccard_sum) / sum(agreement.pairs)') }} as mean_jaccard,
    coalesce(sum(unrecognised.unknown_names), 0)::bigint as unknown_names
from chains
left join agreement using (study, chain_id)
left join unrecognised using (study, chain_id)
group by study, chains.arm, chains.method
