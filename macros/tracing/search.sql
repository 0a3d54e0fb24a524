{% macro spans_per_query() -%} 10 {%- endmacro %}

{#- One row per study, variable and distinct name to look for: its label, its own aliases and, when
    its key or label is one of the paper's names, the paper's three aliases. -#}
{% macro search_terms(variables, paper_aliases) -%}
    select study, variable, {{ as_words('alias') }} as alias_words, min(alias) as alias
    from (
        select study, variable, unnest(list_prepend(label, aliases)) as alias from {{ variables }}
        union all
        select own.study, own.variable, paper.alias
        from {{ variables }} as own
        inner join {{ paper_aliases }} as known
            on {{ as_words('known.alias') }} in (
                {{ name_as_words('own.variable') }}, {{ name_as_words('own.label') }}
            )
        inner join {{ paper_aliases }} as paper on known.paper_variable = paper.paper_variable
    )
    where alias_words != ' '
    group by study, variable, alias_words
{%- endmacro %}

{#- The spans of `documents` (source, text) for each alias and topic word. `aliases` is a list of SQL
    constants and `topics` an SQL list, both as words. The patterns only save work, and must match
    whatever the words would. A span answers "ALIAS and TOPIC" or "TOPIC and ALIAS" by which comes
    first in it. Of more than ten, the lowest hashes are kept: a fair draw that no order of files or
    threads changes. -#}
{% macro scan_corpus(documents, aliases, topics, alias_pattern, topic_pattern) -%}
    {%- set may_match -%}
        regexp_matches(passage, {{ topic_pattern }}) and regexp_matches(passage, {{ alias_pattern }})
    {%- endset -%}
    with on_topic as (
        select source, {{ sentences('text') }} as sentences
        from {{ documents }}
        where case
            when regexp_matches(text, {{ topic_pattern }})
            then regexp_matches(text, {{ alias_pattern }})
        end
    ),

    -- Two sentences either side of each mention of a topic: a book then costs no more than a page.
    excerpts as (
        select
            source,
            unnest([
                sentences[greatest(i - 2, 1):i + 2]
                for i in range(1, len(sentences) + 1)
                if regexp_matches(sentences[i], {{ topic_pattern }})
            ]) as sentences
        from on_topic
    ),

    cut as (
        select source, {{ passages('sentences', may_match) }} as passages
        from excerpts
        where regexp_matches(array_to_string(sentences, ''), {{ alias_pattern }})
    ),

    joined_up as (
        select *, array_to_string(list_transform(passages, lambda p: p.words), '') as words
        from cut
        where len(passages) > 0
    ),

    -- One test for each alias: a join might buffer the documents, and a lambda would copy them.
    with_alias as (
        select
            source,
            passages,
            unnest(list_filter([
                {%- for alias in aliases %}
                case when contains(words, {{ alias }}) then {{ alias }} end,
                {%- endfor %}
            ], lambda found: found is not null)) as alias_words
        from joined_up
    ),

    paired as (
        select *, unnest({{ topics }}) as topic_words from with_alias
    ),

    found as (
        select
            source,
            alias_words,
            topic_words,
            {{ first_span('passages', 'alias_words', 'topic_words') }} as span
        from paired
    ),

    distinct_spans as (
        select
            alias_words,
            topic_words,
            instr(span.words, alias_words) <= instr(span.words, topic_words) as is_alias_first,
            {{ tidy_spacing('span.text') }} as text,
            min(source) as source
        from found
        where span is not null
        group by all
    )

    select
        alias_words,
        topic_words,
        is_alias_first,
        unnest(
            min_by({'text': text, 'source': source}, md5(text), {{ spans_per_query() }}),
            recursive := true
        )
    from distinct_spans
    group by alias_words, topic_words, is_alias_first
{%- endmacro %}
