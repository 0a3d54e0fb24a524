with

formats as (select * from {{ ref('stg_formats') }}),

shuffled as (
    select
        study,
        respondents.respondent_id,
        {{ hash_order('swap', 'studies.seed', 'respondents.respondent_id') }} as place
    from {{ ref('stg_respondents') }} as respondents
    inner join {{ ref('stg_studies') }} as studies using (study)
),

donors as (
    select
        study,
        respondent_id,
        coalesce(lead(respondent_id) over ring, first_value(respondent_id) over ring) as donor_id
    from shuffled
    window ring as (partition by study order by place)
),

sections as (
    select
        study,
        format,
        detail,
        experiment,
        experiment_block,
        unnest(block_order) as block,
        generate_subscripts(block_order, 1) as place
    from formats
),

borrowed as (
    select
        sections.*,
        donors.respondent_id,
        coalesce(sections.block = sections.experiment_block, false) as is_varied,
        if(is_varied, donors.donor_id, donors.respondent_id) as source_id
    from sections
    inner join donors using (study)
)

select
    borrowed.study,
    borrowed.format,
    borrowed.respondent_id,
    coalesce(
        string_agg(
            if(borrowed.is_varied and borrowed.experiment = 'omit', null, blocks.text),
            e'\n\n' order by borrowed.place
        ),
        'Nothing is known about this respondent.'
    ) as profile
from borrowed
left join {{ ref('int_profile_blocks') }} as blocks
    on borrowed.study = blocks.study
        and borrowed.source_id = blocks.respondent_id
        and borrowed.detail = blocks.detail
        and borrowed.block = blocks.block
group by borrowed.study, borrowed.format, borrowed.respondent_id
