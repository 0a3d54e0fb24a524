with

defaults as (
    select * from {{ ref('prompt_templates') }}
    union all
    select * from {{ ref('annotation_templates') }}
)

select
    studies.study,
    defaults.template,
    -- Not the seed's own line endings, which a checkout may have changed.
    coalesce(custom.text, regexp_replace(defaults.text, '\r?\n', studies.line_ending, 'g')) as text,
    custom.text is not null as is_custom
from {{ ref('stg_studies') }} as studies
cross join defaults
left join {{ ref('stg_templates') }} as custom
    on studies.study = custom.study and defaults.template = custom.template
