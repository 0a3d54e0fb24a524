{% macro directions() -%} ['positive', 'negative', 'neutral'] {%- endmacro %}

{# Coders' sheets are matched to chains and spans by these ids. #}
{% macro item_id(subject, text) -%}
    ('{{ subject }}-' || left(md5({{ text }}), 16))
{%- endmacro %}

{# The texts of the documents in an OLMoTrace reply, or null if it is no such reply. #}
{% macro traced_documents(content) -%}
    {%- set shape = '{"spans": [{"documents": [{"text": "varchar", "blocked": "boolean"}]}]}' -%}
    [
        document['text']
        for document in flatten([
            span['documents'] for span in struct_extract(try(json_transform({{ content }}, '{{ shape }}')), 'spans')
        ])
        if document['blocked'] is not true
    ]
{%- endmacro %}

{# Each pair of raters of a chain, and how far their variables overlap. Two empty sets agree. #}
{% macro chain_overlaps(item_labels) -%}
    select
        study,
        item_id,
        list_sort([one.rater_kind, other.rater_kind]) as rater_kinds,
        coalesce(
            len(list_intersect(one.labels, other.labels))
            / nullif(len(list_distinct(one.labels || other.labels)), 0),
            1
        ) as jaccard
    from {{ item_labels }} as one
    inner join {{ item_labels }} as other using (study, item_id)
    where one.subject = 'chain'
        and one.rater_kind || one.rater < other.rater_kind || other.rater
        and (one.rater_kind = other.rater_kind or 'coder' in (one.rater_kind, other.rater_kind))
{%- endmacro %}

{# Each chain once for each arm that gave it and once, under a null arm, for the whole study. #}
{% macro chains_by_arm(chains, item_labels) -%}
    select
        chains.study,
        unnest(list_append(map_keys(chains.request_by_arm), null)) as arm,
        chains.chain_id,
        chains.method,
        consensus.labels as retained
    from {{ chains }} as chains
    left join {{ item_labels }} as consensus
        on chains.study = consensus.study
            and chains.chain_id = consensus.item_id
            and consensus.rater_kind = 'consensus'
{%- endmacro %}
