{%- set requests = [
    'planned', 'answered', 'pending', 'invalid', 'truncated', 'refused', 'failed', 'due'
] -%}
{%- set tokens = ['input_tokens', 'output_tokens', 'reasoning_tokens'] -%}

with

people as (
    select
        study,
        'survey' as kind,
        arm,
        count(distinct respondent_id) as planned_for,
        count(distinct respondent_id) filter (where status != 'pending') as asked_about
    from {{ ref('fct_responses') }}
    group by study, arm
),

-- Calls for labels, and calls that have left the plan, are taken to spread over the respondents.
sized as (
    select
        arm_usage.*,
        coalesce(people.planned_for, least(arm_usage.planned, studies.respondents)) as planned_for,
        coalesce(nullif(people.asked_about, 0), least(arm_usage.calls, studies.respondents))
            as called_for
    from {{ ref('fct_arm_usage') }} as arm_usage
    inner join {{ ref('dim_studies') }} as studies using (study)
    left join people using (study, kind, arm)
),

stepped as (
    select
        *,
        {%- for total in ['calls', 'cost_usd'] + tokens %}
            {{ disclosure_step('called_for', total) }} as {{ total }}_step,
        {%- endfor %}
        {{ disclosure_step('planned_for', 'planned') }} as request_step
    from sized
)

select
    study,
    kind,
    arm,
    model,
    {%- for count in requests %}
        {{ disclosed_count(count, 'request_step') }} as {{ count }},
    {%- endfor %}
    {{ disclosed_count('calls', 'calls_step') }} as calls,
    {{ disclosed_count('stale_calls', 'calls_step') }} as stale_calls,
    {%- for count in tokens %}
        {{ disclosed_count(count, count ~ '_step') }} as {{ count }},
    {%- endfor %}
    {{ disclosed('cost_usd', 'cost_usd_step') }} as cost_usd,
    {{ disclosed_count('unpriced_calls', 'calls_step') }} as unpriced_calls,
    -- A local server names its model by a path. A name is `model` or `maker/model`.
    [
        if(
            regexp_full_match(served, '\w[\w.-]*/[^/\\]+') and not ends_with(served, '.gguf'),
            served,
            parse_filename(rtrim(served, '/\'))
        )
        for served in list_sort(served_models)
    ] as served_models,
    has_model_changed
from stepped
