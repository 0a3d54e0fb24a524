select
    study,
    template,
    {{ label_from_key('template') }} as label,
    text,
    is_custom
from {{ ref('dim_templates') }}
