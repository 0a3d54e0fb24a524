with

scales as (select * from {{ ref('stg_scales') }}),

labels as (
    select
        study,
        owner_kind,
        owner,
        list(code order by code) as codes,
        list(label order by code) as labels
    from {{ ref('stg_scale_labels') }}
    group by study, owner_kind, owner
),

-- A file's labels declare no limits, but an unbroken run of them explains a mean.
ends as (
    select
        scales.*,
        labels.codes,
        labels.labels,
        len(labels.codes) > 1
        and labels.codes[-1] - labels.codes[1] + 1 = len(labels.codes) as is_run,
        coalesce(scales.low, if(is_run, labels.codes[1], null)) as first_code,
        coalesce(scales.high, if(is_run, labels.codes[-1], null)) as last_code,
        labels.labels[list_position(labels.codes, first_code)] as first_label,
        labels.labels[list_position(labels.codes, last_code)] as last_label
    from scales
    left join labels using (study, owner_kind, owner)
),

noted as (
    select
        *,
        if(coalesce(first_label, last_label) is null, ' (range ', ' (scale from ')
        || concat({{ code_text('first_code') }}, ' = ' || first_label)
        || ' to '
        || concat({{ code_text('last_code') }}, ' = ' || last_label)
        || ')' as note
    from ends
)

select
    study,
    owner_kind,
    owner,
    label,
    position,
    low,
    high,
    has_range,
    allows_decimals,
    codes,
    labels,
    if(low is not null and not is_nominal, note, null) as answer_note,
    if(first_code is not null, note, null) as mean_note
from noted
