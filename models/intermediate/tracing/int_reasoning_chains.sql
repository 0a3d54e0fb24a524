with

replies as (
    select * from {{ ref('int_survey_replies') }}
    where status = 'answered' and reasoning is not null
),

imported as (
    select * from {{ ref('int_imported_replies') }}
    where status = 'answered' and reasoning is not null
),

-- Chains are grouped and ranked by their ids, and get their long texts last, to save memory.
first_replies as (
    select
        study,
        request_id,
        arg_min({{ item_id('chain', 'reasoning') }}, sequence) as chain_id
    from replies
    group by study, request_id
),

-- An experiment's profile is altered, so its reasoning says nothing about the real one.
given as (
    select
        study,
        requests.arm,
        request_id,
        first_replies.chain_id
    from first_replies
    inner join {{ ref('int_survey_requests') }} as requests using (study, request_id)
    semi join {{ ref('int_arms') }} as arms
        on requests.study = arms.study and requests.arm = arms.arm and arms.kind = 'model'
    union all by name
    select
        study,
        arm,
        {{ item_id('chain', 'reasoning') }} as chain_id
    from imported
),

by_arm as (
    select
        study,
        arm,
        chain_id,
        min(request_id) as request_id
    from given
    group by study, arm, chain_id
),

chains as (
    select
        study,
        by_arm.chain_id,
        map(list(by_arm.arm), list(by_arm.request_id)) as request_by_arm,
        row_number() over (
            partition by study
            order by {{ hash_order('coding', 'studies.seed', 'by_arm.chain_id') }}
        ) as sample_rank
    from by_arm
    inner join {{ ref('stg_studies') }} as studies using (study)
    group by study, by_arm.chain_id, studies.seed
),

texts as (
    select
        study,
        reasoning
    from replies
    union
    select
        study,
        reasoning
    from imported
),

annotated as (
    select distinct study
    from {{ ref('stg_models') }}
    where role = 'annotator'
)

select
    chains.*,
    texts.reasoning as text,
    if(annotated.study is null, 'word matching', 'model-labelled') as method
from texts
inner join chains
    on texts.study = chains.study and {{ item_id('chain', 'texts.reasoning') }} = chains.chain_id
left join annotated on chains.study = annotated.study
