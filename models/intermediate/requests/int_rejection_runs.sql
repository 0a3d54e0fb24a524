-- A rejection says something about its request only if the model was taking others. Where many
-- come together, the cause is the account or a setting, whatever the wording.
with

calls as (
    select
        study,
        journal_file,
        request_id,
        sequence,
        is_permanent as is_rejected,
        error,
        coalesce(respondent_id, request_id) as subject,
        [kind, {{ model_of_arm('kind', 'arm') }}] as model
    from {{ ref('stg_replies') }}
    where (is_permanent or error is null) and study in (
            select rejected.study from {{ ref('stg_replies') }} as rejected
            where rejected.is_permanent
        )
),

rejections as (
    select
        *,
        count_if(not is_rejected) over earlier as streak,
        streak = count_if(not is_rejected) over whole as is_at_end,
        {%- for side in ['before', 'after'] %}
            count_if(is_rejected) over fifty_{{ side }}
            >= greatest(3, 0.4 * count(*) over fifty_{{ side }}) as is_crowded_{{ side }},
        {%- endfor %}
        count(*) over person > 1 and bool_and(is_rejected) over person as is_profile_rejected,
        count_if(is_rejected) over (partition by study, request_id order by sequence) > 1
            as is_repeated
    from calls
    window
        whole as (partition by study, journal_file, model),
        earlier as (whole order by sequence),
        fifty_before as (whole order by sequence rows 49 preceding),
        fifty_after as (whole order by sequence rows between current row and 49 following),
        person as (partition by study, model, subject)
    qualify is_rejected
),

judged as (
    select
        *,
        count(*) over in_a_row >= if(is_at_end, 2, 3) or is_crowded_before or is_crowded_after
            as is_among_many,
        -- One or two profiles may really be too long. At the end of a run they get a second chance.
        count(distinct subject) over in_a_row < 3
        and bool_and(is_profile_rejected) over in_a_row
        and (is_repeated or not is_at_end) as is_about_profile,
        is_repeated and regexp_matches(error, '(?i)too (long|large)|context') as is_about_length
    from rejections
    window in_a_row as (partition by study, journal_file, model, streak)
)

select
    study,
    request_id,
    sequence
from judged
-- A request that has once been rejected on its own stays so when it is tried again among others.
qualify bool_and(is_among_many and not is_about_profile and not is_about_length)
        over (partition by study, request_id order by sequence)
