{{ config(materialized='view') }}

with

requests as not materialized (select * from {{ ref('fct_requests') }}),

arms as (
    select
        study,
        kind,
        model,
        arm,
        {{ format_of_arm('kind', 'arm') }} as format,
        bool_or(status in ('pending', 'failed') and is_due) as has_unbought,
        bool_and(status in ('pending', 'failed')) as is_new
    from requests
    group by study, kind, model, arm
),

stale as (
    select
        study,
        kind,
        owners.model,
        replies.request_id,
        replies.respondent_id,
        replies.prompt_id,
        replies.identity,
        owners.is_same_identity,
        {{ format_of_arm('kind', 'arm') }} as format
    from {{ ref('stg_replies') }} as replies
    inner join {{ ref('int_journal_models') }} as owners using (study, journal_file, kind, arm)
    anti join requests using (study, request_id)
    where replies.error is null
),

-- The same arm replaces a reply, and so does a new arm where the reply's format has been dropped.
replaced as (
    select
        stale.* exclude (stale.format),
        arms.arm
    from stale
    inner join arms using (study, kind, model)
    left join arms as own
        on stale.study = own.study
            and stale.kind = own.kind
            and stale.model = own.model
            and stale.format = own.format
    where arms.has_unbought and coalesce(own.arm = arms.arm, arms.is_new)
),

respondents as (
    select distinct
        study,
        arm,
        respondent_id
    from requests
)

select distinct on (study, replaced.request_id, replaced.arm)
    study,
    replaced.request_id,
    replaced.arm,
    replaced.kind,
    {{ target_of('replaced.kind', 'replaced.model') }} as target,
    case
        when not replaced.is_same_identity then 'model'
        when replaced.kind = 'survey' and respondents.arm is null then 'sample'
        else 'prompt'
    end as cause,
    respondent_id,
    replaced.prompt_id,
    replaced.identity
from replaced
left join respondents using (study, arm, respondent_id)
