with

queries as (select * from {{ ref('int_corpus_queries') }}),

-- The latest readable trace of a query stands.
traces as (
    select
        replies.study,
        replies.request_id,
        arg_max({{ traced_documents('replies.content') }}, replies.sequence) as documents
    from {{ ref('stg_replies') }} as replies
    inner join {{ ref('int_readings') }} as readings
        on {{ reading_id(content='replies.content', replies='replies') }} = readings.reading_id
    where replies.kind = 'trace' and readings.status = 'answered'
    group by replies.study, replies.request_id
),

documents as (
    select
        study,
        request_id,
        generate_subscripts(documents, 1) as place,
        unnest(documents) as document
    from traces
),

split as (
    select
        * exclude (document),
        {{ sentences('document') }} as sentences
    from documents
),

-- The service matches any part of a query, so most of what it returns lacks one of the two terms.
traced as (
    select
        queries.*,
        split.place,
        {{ first_span(passages('split.sentences'), 'queries.alias_words', 'queries.topic_words') }}
            as span
    from split
    inner join queries using (study, request_id)
),

ranked as (
    select
        study,
        variable,
        alias,
        topic,
        {{ tidy_spacing("span['text']") }} as text,
        'OLMoTrace' as source,
        row_number() over (partition by study, variable, query order by min(place)) as rank
    from traced
    where span is not null
    group by study, variable, alias, topic, query, text
),

found as (
    select * exclude (rank) from ranked
    where rank <= {{ spans_per_query() }}
    union all by name
    select
        study,
        queries.variable,
        queries.alias,
        queries.topic,
        hits.text,
        hits.source
    from {{ ref('stg_corpus_hits') }} as hits
    inner join queries using (study, alias_words, topic_words, is_alias_first)
),

spans as (
    select distinct on (study, variable, text) * from found
    order by study, variable, text, alias, topic, source
)

-- A span that holds another of the same variable is the same evidence twice.
select
    spans.*,
    {{ item_id('span', "spans.variable || ':' || spans.text") }} as span_id
from spans
anti join spans as shorter
    on spans.study = shorter.study
        and spans.variable = shorter.variable
        and spans.text != shorter.text
        and contains(spans.text, shorter.text)
