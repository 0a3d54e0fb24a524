with

terms as (
    {{ search_terms(ref('stg_variables'), ref('variable_aliases')) }}
),

topics as (
    select
        corpora.study,
        corpora.trace_identity_hash,
        {{ as_words('listed.topic') }} as topic_words,
        min(listed.topic) as topic
    from {{ ref('stg_corpora') }} as corpora
    cross join unnest(corpora.topics) as listed (topic)
    group by all
),

-- The paper's templates: each topic word after the alias, and before it.
queries as (
    select
        study,
        terms.variable,
        terms.alias,
        terms.alias_words,
        topics.topic,
        topics.topic_words,
        topics.trace_identity_hash,
        unnest([true, false]) as is_alias_first,
        unnest([terms.alias || ' and ' || topics.topic, topics.topic || ' and ' || terms.alias])
            as query
    from terms
    inner join topics using (study)
)

select
    * exclude (trace_identity_hash),
    {{ request_id('trace_identity_hash', prompt_id("''", 'query'), 1, "''") }} as request_id
from queries
