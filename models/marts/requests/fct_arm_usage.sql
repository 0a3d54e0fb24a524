{%- set statuses = ['answered', 'pending', 'invalid', 'truncated', 'refused', 'failed'] -%}
{%- set tokens = ['input_tokens', 'output_tokens', 'reasoning_tokens'] -%}

with

requests as (
    select
        study,
        kind,
        arm,
        min(model) as model,
        count(*) as planned,
        {%- for status in statuses %}
            count(*) filter (where status = '{{ status }}') as {{ status }},
        {%- endfor %}
        count(*) filter (where is_due) as due
    from {{ ref('fct_requests') }}
    group by study, kind, arm
),

calls as (
    select
        study,
        kind,
        arm,
        count(*) as calls,
        count(*) filter (where is_stale and error is null) as stale_calls,
        sum(input_tokens) as input_tokens,
        sum(output_tokens) as output_tokens,
        sum(reasoning_tokens) as reasoning_tokens,
        round(sum(cost_usd), 9) as cost_usd,
        count(*) filter (where cost_usd is null and error is null) as unpriced_calls,
        list_sort(list(distinct served_model) filter (where not is_stale and served_model != ''))
            as served_models
    from {{ ref('fct_calls') }}
    group by study, kind, arm
)

-- An arm that has left the plan keeps its row: its calls were paid for.
select
    study,
    kind,
    arm,
    requests.model,
    {%- for count in ['planned'] + statuses + ['due'] %}
        coalesce(requests.{{ count }}, 0) as {{ count }},
    {%- endfor %}
    {%- for count in ['calls', 'stale_calls'] + tokens %}
        coalesce(calls.{{ count }}, 0)::bigint as {{ count }},
    {%- endfor %}
    calls.cost_usd,
    coalesce(calls.unpriced_calls, 0) as unpriced_calls,
    coalesce(calls.served_models, []) as served_models,
    coalesce(len(calls.served_models) > 1, false) as has_model_changed
from requests
full join calls using (study, kind, arm)
