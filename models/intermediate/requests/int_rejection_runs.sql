-- A rejection says something about its request only if the model went on taking others. Where it
-- did not, the cause is the account or a setting, whatever the wording.
with

replies as not materialized (select * from {{ ref('stg_replies') }}),

files as (
    select distinct
        study,
        journal_file
    from replies
    where is_permanent
),

calls as (
    select
        study,
        journal_file,
        request_id,
        sequence,
        is_permanent,
        coalesce(respondent_id, request_id) as subject,
        [kind, {{ model_of_arm('kind', 'arm') }}] as model
    from replies
    where (study, journal_file) in (select files.* from files) and (is_permanent or error is null)
),

crowded as (
    select
        *,
        count(*) filter (where is_permanent)
            over (partition by study, request_id order by sequence) as rejections
    from calls
    window onwards as (
        partition by study, journal_file, model
        order by sequence rows between current row and 49 following
    )
    qualify is_permanent and avg(is_permanent::int) over onwards >= 2 / 3
)

select
    study,
    request_id,
    sequence
from crowded
window run as (partition by study, journal_file, model)
-- One or two profiles may really be too long. They get a second chance, and no third.
qualify count(*) over run > 1 and (count(distinct subject) over run >= 3 or rejections = 1)
