with

labels as (select * from {{ ref('int_item_labels') }}),

-- Coders are compared with the models' consensus, which is what the findings rest on.
panels as (
    select
        study,
        subject,
        'coders and ' || rater as raters,
        ['coder', 'consensus'] as rater_kinds
    from labels
    where rater_kind = 'consensus'
    union
    select
        study,
        subject,
        rater_kind || 's' as raters,
        [rater_kind, rater_kind] as rater_kinds
    from labels
    where rater_kind != 'consensus'
),

pairs as (
    {{ chain_overlaps('labels') }}
),

jaccards as (
    select
        study,
        panels.subject,
        panels.raters,
        'jaccard' as statistic,
        avg(pairs.jaccard) as estimate,
        count(distinct pairs.item_id) as items
    from pairs
    inner join panels using (study, rater_kinds)
    where panels.subject = 'chain'
    group by study, panels.subject, panels.raters
),

ratings as (
    select
        study,
        panels.raters,
        labels.item_id,
        labels.labels[1] as direction,
        count(*) over (partition by study, panels.raters, labels.item_id) as item_raters,
        count(distinct labels.rater_kind || labels.rater) over (partition by study, panels.raters)
            as panel_raters
    from labels
    inner join panels using (study, subject)
    where subject = 'span' and list_contains(panels.rater_kinds, labels.rater_kind)
),

-- Fleiss' kappa needs the same raters on every span, so it rests on the spans that all have rated.
votes as (
    select
        study,
        raters,
        direction,
        panel_raters,
        count(*) as votes
    from ratings
    where item_raters = panel_raters and panel_raters > 1
    group by study, raters, item_id, direction, panel_raters
),

shares as (
    select
        study,
        raters,
        sum(votes / panel_raters) as items,
        sum(votes * (votes - 1) / (panel_raters * (panel_raters - 1))) as agreement,
        sum(votes) / sum(sum(votes)) over (partition by study, raters) as share
    from votes
    group by study, raters, direction
),

kappas as (
    select
        study,
        'span' as subject,
        raters,
        'kappa' as statistic,
        (sum(agreement) / sum(items) - sum(share * share)) / nullif(1 - sum(share * share), 0)
            as estimate,
        round(sum(items)) as items
    from shares
    group by study, raters
),

statistics as (
    select * from jaccards
    union all
    select * from kappas
)

select
    study,
    subject,
    raters,
    statistic,
    {{ steady('estimate') }} as estimate,
    items::bigint as items
from statistics
