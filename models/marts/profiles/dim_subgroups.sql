with

variables as (select * from {{ ref('stg_variables') }}),

holders as (
    select
        study,
        variable,
        memberships.level,
        memberships.subgroup,
        numbers.value,
        count(*) as people
    from {{ ref('fct_respondent_groups') }} as memberships
    left join {{ ref('int_numeric_values') }} as numbers using (study, respondent_id, variable)
    group by study, variable, memberships.level, memberships.subgroup, numbers.value
),

spans as (
    select
        study,
        variable,
        level,
        subgroup,
        min(value) as lowest,
        max(value) as highest,
        case level
            when 'low' then arg_min(people, value) < {{ smallest_group() }}
            when 'high' then arg_max(people, value) < {{ smallest_group() }}
            else false
        end as has_rare_extreme
    from holders
    group by study, variable, level, subgroup
),

-- "Low" alone misleads where code 1 means "always", so a third is named by its answers.
ends as (
    select
        spans.*,
        {%- for side in ['lowest', 'highest'] %}
            if(
                variables.kind = 'column',
                scales.labels[list_position(scales.codes, spans.{{ side }})],
                null
            ) as {{ side }}_label,
            {{ number_text('spans.' ~ side) }} as {{ side }}_text,
        {%- endfor %}
        variables.label as variable_label,
        variables.position as variable_position
    from spans
    inner join variables using (study, variable)
    inner join {{ ref('int_scales') }} as scales
        on spans.study = scales.study
            and scales.owner_kind = 'variable'
            and spans.variable = scales.owner
)

select
    study,
    subgroup,
    variable,
    level,
    -- An extreme that few people hold could be one person's, so only the inner limit is shown.
    variable_label || ': ' || case
        when lowest is null or (lowest = highest and has_rare_extreme) then level
        when lowest = highest then coalesce(lowest_label, lowest_text)
        when lowest_label is not null and highest_label is not null and not has_rare_extreme
            then lowest_label || ' … ' || highest_label
        when level = 'low' then 'up to ' || coalesce(highest_label, highest_text)
        when level = 'high' then coalesce(lowest_label, lowest_text) || ' and above'
        else coalesce(lowest_label, lowest_text) || ' to ' || coalesce(highest_label, highest_text)
    end as label,
    (row_number() over (partition by study order by variable_position, lowest, level))::int
        as position
from ends
