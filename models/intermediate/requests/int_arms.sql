with

formats as (
    select * from {{ ref('dim_formats') }}
    where same_as is null
),

-- Keys whose requests are the same share their replies, so only one of them may be averaged.
models as (
    select
        *,
        nullif(first_value(model) over (
            partition by study, identity_hash, reasoning = 'cot', asked
            order by sample desc nulls first, replicates desc, position asc
        ), model) as same_as
    from {{ ref('int_models') }}
    where role = 'respondent'
),

model_arms as (
    select
        study,
        models.model || '/' || formats.format as arm,
        if(formats.experiment is null, 'model', 'experiment') as kind,
        models.model,
        formats.format,
        coalesce(models.label, models.model) || if(models.is_thinking_unasked, ' (thinking)', '')
        || ', ' || replace(formats.format, '_', ' ') as label,
        if(models.is_thinking, 'native', models.reasoning) as reasoning,
        [models.position, formats.position] as place,
        models.asked,
        false as saw_more,
        false as is_synthetic,
        if(formats.experiment = 'repeat', 1, models.replicates) as answers_averaged,
        formats.experiment,
        formats.experiment_block,
        models.model || '/' || formats.base_format as base_arm,
        if(formats.experiment is null, null, models.model || '/repeat') as repeat_arm,
        models.same_as,
        if(formats.experiment is null and models.same_as is null, formats.format, null) as ensemble
    from models
    inner join formats using (study)
),

import_arms as (
    select
        study,
        arm,
        'import' as kind,
        coalesce(imports.label, arm) as label,
        [imports.position] as place,
        imports.asked,
        imports.saw_more,
        imports.is_synthetic,
        greatest(count(distinct answers.replicate), 1) as answers_averaged,
        imports.ensemble
    from {{ ref('stg_imports') }} as imports
    left join {{ ref('stg_imported_answers') }} as answers using (study, arm)
    group by all
),

arms as (
    select
        study,
        'human' as arm,
        'human' as kind,
        if(is_synthetic, 'Synthetic respondents', 'Humans') as label,
        'together' as asked,
        false as saw_more,
        is_synthetic,
        1 as answers_averaged
    from {{ ref('stg_studies') }}
    union all by name
    select * from model_arms
    union all by name
    select * from import_arms
)

select
    * replace (answers_averaged::int as answers_averaged),
    {{ arm_position() }} as position
from arms
