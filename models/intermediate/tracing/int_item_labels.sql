with

variables as (select * from {{ ref('stg_variables') }}),

chains as (select * from {{ ref('int_reasoning_chains') }}),

terms as (
    {{ search_terms('variables', ref('variable_aliases')) }}
),

answers as (
    select
        study,
        if(kind = 'mention', 'chain', 'span') as subject,
        item_id,
        arm as rater,
        arg_min(names, sequence) as names
    from {{ ref('int_tracing_replies') }}
    where status = 'answered' and kind != 'trace'
    group by all
),

named as (
    select
        study,
        item_id,
        rater,
        unnest(list_distinct(names)) as name
    from answers
    where subject = 'chain'
),

spellings as (
    select
        study,
        variable,
        unnest([{{ name_as_words('variable') }}, {{ name_as_words('label') }}]) as name_words
    from variables
),

distinct_names as (
    select distinct
        study,
        name
    from named
),

-- A name means the variable with that key, or else the only one whose key or label it spells.
meanings as (
    select
        distinct_names.study,
        distinct_names.name,
        coalesce(
            max(spellings.variable) filter (where spellings.variable = distinct_names.name),
            if(count(distinct spellings.variable) = 1, max(spellings.variable), null)
        ) as variable
    from distinct_names
    inner join spellings
        on distinct_names.study = spellings.study
            and {{ name_as_words('distinct_names.name') }} = spellings.name_words
    group by distinct_names.study, distinct_names.name
),

recognised as (
    select
        study,
        named.item_id,
        named.rater,
        list_distinct(list(meanings.variable)) as labels,
        count(*) filter (where meanings.variable is null) as unknown_names
    from named
    left join meanings using (study, name)
    group by study, named.item_id, named.rater
),

by_models as (
    select
        study,
        answers.subject,
        item_id,
        'model' as rater_kind,
        rater,
        coalesce(recognised.labels, answers.names) as labels,
        coalesce(recognised.unknown_names, 0) as unknown_names
    from answers
    left join recognised using (study, item_id, rater)
),

panels as (
    select
        study,
        count(*) as annotators
    from {{ ref('stg_models') }}
    where role = 'annotator'
    group by study
),

-- Until every annotator has answered, what they all name is unknown, so the item has no row.
complete as (
    select
        study,
        by_models.subject,
        by_models.item_id,
        list(by_models.labels) as label_sets
    from by_models
    inner join panels using (study)
    group by study, by_models.subject, by_models.item_id, panels.annotators
    having count(*) = panels.annotators
),

unanimous as (
    select
        study,
        subject,
        item_id,
        [
            label for label in label_sets[1]
            if list_bool_and([list_contains(labels, label) for labels in label_sets])
        ] as labels
    from complete
),

chain_words as materialized (
    select
        study,
        chain_id,
        {{ as_words('text') }} as words
    from chains
    where method = 'word matching'
),

each_word as (
    select
        *,
        unnest(string_split(words, ' ')) as word
    from chain_words
),

-- A chain is searched for an alias only if it has the alias's first word.
matches as (
    select
        each_word.study,
        each_word.chain_id,
        list_distinct(list(
            if(contains(each_word.words, terms.alias_words), terms.variable, null)
        )) as labels
    from each_word
    inner join terms
        on each_word.study = terms.study and each_word.word = split_part(terms.alias_words, ' ', 2)
    group by each_word.study, each_word.chain_id
),

consensus as (
    select  -- noqa: AM07
        study,
        subject,
        item_id,
        'models' as rater,
        if(subject = 'span' and len(labels) = 0, ['neutral'], labels) as labels
    from unanimous
    union all
    select
        study,
        'chain' as subject,
        chain_id as item_id,
        'word matching' as rater,
        coalesce(matches.labels, []) as labels
    from chain_words
    left join matches using (study, chain_id)
),

items as (
    select
        study,
        chain_id as item_id
    from chains
    union all
    select
        study,
        span_id as item_id
    from {{ ref('int_corpus_spans') }}
)

select * from by_models
union all by name
select
    *,
    'consensus' as rater_kind
from consensus
union all by name
select
    study,
    coded.subject,
    item_id,
    'coder' as rater_kind,
    coded.coder as rater,
    coded.labels
from {{ ref('stg_coder_labels') }} as coded
semi join items using (study, item_id)
