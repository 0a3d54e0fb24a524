{{ config(materialized='view') }}

with

variables as (select * from {{ ref('stg_variables') }}),

annotated as (
    select
        study,
        if(bool_or(sample is null), null, max(sample)) as sample
    from {{ ref('stg_models') }}
    where role = 'annotator'
    group by study
),

templates as (
    select
        study,
        max(text) filter (where template = 'annotator_system') as system_message,
        max(text) filter (where template = 'mention') as mention,
        max(text) filter (where template = 'direction') as direction
    from {{ ref('dim_templates') }}
    where study in (select annotated.study from annotated)
    group by study
),

variable_lists as (
    select
        study,
        string_agg('- ' || variable || ': ' || label, chr(10) order by position) as variables
    from variables
    group by study
)

select
    study,
    'mention' as kind,
    chains.chain_id as item_id,
    chains.sample_rank,
    templates.system_message,
    {{ fill_template('templates.mention', {
        'variables': 'variable_lists.variables',
        'reasoning': 'chains.text',
    }) }} as user_message
from {{ ref('int_reasoning_chains') }} as chains
inner join annotated using (study)
inner join templates using (study)
inner join variable_lists using (study)
where annotated.sample is null or chains.sample_rank <= annotated.sample

union all by name

select
    study,
    'direction' as kind,
    spans.span_id as item_id,
    templates.system_message,
    {{ fill_template('templates.direction', {
        'variable': "'\"' || variables.label || '\"'",
        'topics': "list_aggregate(corpora.topics, 'string_agg', ' or ')",
        'span': 'spans.text',
    }) }} as user_message,
    {{ directions() }} as options
from {{ ref('int_corpus_spans') }} as spans
inner join templates using (study)
inner join variables using (study, variable)
inner join {{ ref('stg_corpora') }} as corpora using (study)

union all by name

select distinct
    study,
    'trace' as kind,
    request_id as item_id,
    '' as system_message,
    query as user_message
from {{ ref('int_corpus_queries') }}
where request_id is not null
