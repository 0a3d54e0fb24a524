select
    study,
    treatment,
    condition,
    treatment || '=' || {{ code_text('condition') }} as term,
    treatment_label,
    label,
    is_control,
    any_value(label) filter (where is_control) over (partition by study, treatment)
        as control_label,
    is_run,
    text,
    adjust,
    position
from {{ ref('stg_conditions') }}
