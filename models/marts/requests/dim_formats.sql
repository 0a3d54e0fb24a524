with

-- A format is all that it shows: its profiles and its questions.
texts as (
    select
        study,
        format,
        respondent_id || ':' || profile as text
    from {{ ref('int_profile_texts') }}
    union all
    select
        study,
        format,
        json_array(is_cot, items, system_message, before_profile, after_profile)::varchar as text
    from {{ ref('int_question_texts') }}
),

digests as (
    select
        study,
        format,
        bit_xor(md5_number(text)) as digest
    from texts
    group by study, format
)

select
    study,
    format,
    formats.position,
    formats.experiment,
    formats.experiment_block,
    formats.base_format,
    nullif(first_value(format) over twins, format) as same_as
from {{ ref('stg_formats') }} as formats
inner join digests using (study, format)
-- The repeat is meant to equal its base.
window twins as (
    partition by study, digests.digest, coalesce(formats.experiment = 'repeat', false)
    order by formats.position
)
