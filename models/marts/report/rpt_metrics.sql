select
    metric,
    topic,
    label,
    definition,
    case
        when lowest is null then 'At most ' || {{ code_text('highest') }}
        when highest is null then 'At least ' || {{ code_text('lowest') }}
        else {{ code_text('lowest') }} || ' to ' || {{ code_text('highest') }}
    end as bounds,
    {{ label_from_key('reference_kind') }} as reference_label,
    -- A metric that is added at the end still stands with its topic.
    row_number() over (order by topic_position, position) as position
from (
    select
        *,
        min(position) over (partition by topic) as topic_position
    from {{ ref('dim_metrics') }}
)
