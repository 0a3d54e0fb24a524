with

named as (
    select
        study,
        item_id as chain_id,
        rater_kind,
        unnest(labels) as feature
    from {{ ref('int_item_labels') }}
    where subject = 'chain' and rater_kind != 'coder'
),

mentions as (
    select
        study,
        chain_id,
        feature,
        nullif(count(*) filter (where rater_kind = 'model'), 0)::int as votes
    from named
    group by study, chain_id, feature
),

chains as (
    {{ chains_by_arm(ref('int_reasoning_chains'), ref('int_item_labels')) }}
)

select
    study,
    chains.arm,
    given.request_by_arm[chains.arm] as request_id,
    mentions.feature,
    list_contains(chains.retained, mentions.feature) as is_retained,
    chain_id,
    chains.method,
    mentions.votes
from chains
inner join mentions using (study, chain_id)
inner join {{ ref('int_reasoning_chains') }} as given using (study, chain_id)
where chains.arm is not null
