with

-- An experiment's profile is altered, so its reasoning says nothing about the real one.
asked as (
    select
        study,
        requests.arm,
        request_id,
        arg_min_null(replies.reasoning, replies.sequence) as text
    from {{ ref('int_survey_replies') }} as replies
    inner join {{ ref('int_survey_requests') }} as requests using (study, request_id)
    semi join {{ ref('int_arms') }} as arms
        on requests.study = arms.study and requests.arm = arms.arm and arms.kind = 'model'
    where replies.status = 'answered' and replies.reasoning is not null
    group by study, requests.arm, request_id
),

given as (
    select * from asked
    union all by name
    select
        study,
        arm,
        reasoning as text
    from {{ ref('int_imported_replies') }}
    where status = 'answered' and reasoning is not null
),

by_arm as (
    select
        study,
        arm,
        text,
        min(request_id) as request_id
    from given
    group by study, arm, text
),

chains as (
    select
        study,
        {{ item_id('chain', 'text') }} as chain_id,
        text,
        map(list(arm), list(request_id)) as request_by_arm
    from by_arm
    group by study, text
),

annotated as (
    select distinct study
    from {{ ref('stg_models') }}
    where role = 'annotator'
)

select
    chains.*,
    if(annotated.study is null, 'word matching', 'model-labelled') as method,
    row_number() over (
        partition by chains.study
        order by {{ hash_order('coding', 'studies.seed', 'chains.chain_id') }}
    ) as sample_rank
from chains
inner join {{ ref('stg_studies') }} as studies on chains.study = studies.study
left join annotated on chains.study = annotated.study
