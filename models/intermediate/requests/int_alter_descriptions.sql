with

studies as (
    select * from {{ ref('stg_studies') }}
    where study in (select formats.study from {{ ref('stg_formats') }} as formats)
),

attributes as (
    select
        answers.study,
        answers.respondent_id,
        answers.alter_number,
        scales.position,
        scales.label || ': '
        || array_to_string(list_sort(list({{ answer_text('answers', 'scales') }})), ', ') as text
    from {{ ref('stg_alter_answers') }} as answers
    inner join {{ ref('int_scales') }} as scales
        on answers.study = scales.study
            and scales.owner_kind = 'attribute'
            and answers.attribute = scales.owner
    where answers.study in (select studies.study from studies)
    group by
        answers.study, answers.respondent_id, answers.alter_number, scales.position, scales.label
),

-- Numbered afresh, so that an empty slot leaves no gap.
contacts as (
    select
        study,
        respondent_id,
        alter_number,
        row_number() over (partition by study, respondent_id order by alter_number) as contact,
        string_agg(attributes.text, '; ' order by attributes.position) as text
    from {{ ref('stg_alters') }}
    inner join studies using (study)
    left join attributes using (study, respondent_id, alter_number)
    group by study, respondent_id, alter_number
),

contact_lists as (
    select
        study,
        respondent_id,
        '- The personal contacts that the respondent named:' || string_agg(
            concat(e'\n  - Contact ', contact, ': ', coalesce(text, 'not described')),
            '' order by contact
        ) as text
    from contacts
    group by study, respondent_id
),

tie_lists as (
    select
        ties.study,
        ties.respondent_id,
        coalesce(
            string_agg(
                if(ties.is_tied, one.contact || ' and ' || other.contact, null),
                '; ' order by one.contact, other.contact
            ),
            'none'
        ) as text
    from {{ ref('stg_alter_ties') }} as ties
    inner join contacts as one
        on ties.study = one.study
            and ties.respondent_id = one.respondent_id
            and ties.alter_a = one.alter_number
    inner join contacts as other
        on ties.study = other.study
            and ties.respondent_id = other.respondent_id
            and ties.alter_b = other.alter_number
    group by ties.study, ties.respondent_id
)

select
    study,
    respondent_id,
    concat(
        coalesce(contact_lists.text, '- The respondent named no personal contacts.'),
        e'\n- Pairs of contacts who are ' || coalesce(studies.ties_label, 'connected') || ': '
        || tie_lists.text
    ) as text
from {{ ref('stg_respondents') }}
inner join studies using (study)
left join contact_lists using (study, respondent_id)
left join tie_lists using (study, respondent_id)
