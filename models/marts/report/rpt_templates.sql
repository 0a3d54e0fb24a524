with

treated as (select distinct study from {{ ref('dim_conditions') }})

select
    templates.study,
    templates.template,
    {{ label_from_key('templates.template') }} as label,
    templates.text,
    templates.is_custom
from {{ ref('dim_templates') }} as templates
left join treated on templates.study = treated.study
where templates.template != 'treatment' or treated.study is not null
