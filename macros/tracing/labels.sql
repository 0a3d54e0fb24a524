{% macro directions() -%} ['positive', 'negative', 'neutral'] {%- endmacro %}

{# Coders' sheets are matched to chains and spans by these ids. #}
{% macro item_id(subject, text) -%}
    ('{{ subject }}-' || left(md5({{ text }}), 16))
{%- endmacro %}

{# The names in a JSON or Python list of strings. Null unless the text holds just one such list. #}
{% macro listed_names(text) -%}
    {%- set name = '"(?:[^"\\\\]|\\\\.)*"|\'\'(?:[^\'\'\\\\]|\\\\.)*\'\'' -%}
    {%- set names = '\[\s*(?:(?:' ~ name ~ ')\s*(?:,\s*(?:' ~ name ~ ')\s*)*,?\s*)?\]' -%}
    case when regexp_full_match({{ text }}, '[^\[\]]*{{ names }}[^\[\]]*')
        -- A list of what was not used says the opposite.
        and not regexp_matches({{ text }}, '(?i)^[^\[]*(?:\bnot\b|\bnot_|n''t|unused|irrelevant|ignored|except|exclud)')
    then [
        case
            when not contains(quoted, chr(92)) then quoted[2:-2]
            when starts_with(quoted, '"') then {{ unquoted('quoted') }}
            else replace(quoted[2:-2], chr(92), '')
        end
        for quoted in regexp_extract_all(regexp_extract({{ text }}, '(?s)\[.*\]'), '{{ name }}')
    ] end
{%- endmacro %}

{# A list of the one direction that a text gives, in JSON or as a bare word, or else null. #}
{% macro given_direction(text) -%}
    {%- set keyed = "regexp_extract_all(lower(" ~ text ~ "), '[\"'']answer[\"'']\s*:\s*[\"'']([^\"'']*)', 1)" -%}
    list_first([
        given
        for given in [if(len({{ keyed }}) > 0, list_distinct({{ keyed }}), [{{ plain_spelling(text) }}])]
        if len(given) = 1 and list_contains({{ directions() }}, given[1])
    ])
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
