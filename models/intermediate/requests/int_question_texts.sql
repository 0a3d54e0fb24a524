{%- set fillers = {
    'claim': 'claim_text',
    'question': 'question',
    'options': 'options_text',
    'answer_format': 'answer_format',
} -%}

with

templates as (
    select
        study,
        map(list(template), list(text)) as texts
    from {{ ref('dim_templates') }}
    group by study
),

-- Each format words the options for itself.
scales as (
    select
        scales.*,
        formats.format
    from {{ ref('int_scales') }} as scales
    inner join {{ ref('stg_formats') }} as formats using (study)
    where scales.owner_kind = 'outcome'
),

outcomes as (
    select
        study,
        format,
        owner as outcome,
        has_range and (allows_decimals or high - low + 1 > coalesce(len(codes), 0))
            as has_unlabelled,
        concat_ws(
            e'\n',
            if(
                has_unlabelled,
                'Choose a ' || if(allows_decimals, '', 'whole ') || 'number from '
                || {{ code_text('low') }} || ' to ' || {{ code_text('high') }}
                || if(codes is null, '.', ', where:'),
                'Choose one of these options:'
            ),
            array_to_string(
                [
                    {{ code_text('codes[i]') }} || ' = ' || labels[i]
                    for i in range(1, len(codes) + 1)
                ],
                e'\n'
            )
        ) as options_text,
        -- Too many to weigh one by one count as open-ended.
        case
            when not has_unlabelled then codes
            when high - low <= 100 and not allows_decimals
                then generate_series(low::bigint, high::bigint)::double[]
        end as options
    from scales
),

questions as (
    select
        questions.*,
        conditions.condition,
        outcomes.format,
        styles.is_cot,
        outcomes.options_text,
        outcomes.options,
        templates.texts['system'] as system_message,
        templates.texts[if(styles.is_cot, 'answer_format_cot', 'answer_format')] as answer_format,
        string_split(
            templates.texts[if(questions.claim is null, 'user_without_claim', 'user')], '{profile}'
        ) as halves,
        templates.texts['treatment'] as treatment_template,
        conditions.text as condition_text
    from {{ ref('stg_questions') }} as questions
    inner join outcomes using (study, outcome)
    inner join templates using (study)
    left join {{ ref('stg_conditions') }} as conditions using (study, treatment)
    cross join (values (false), (true)) as styles (is_cot)
)

select
    study,
    format,
    is_cot,
    'separately' as asked,
    (dense_rank() over (partition by study order by position, condition))::int as page,
    treatment,
    condition,
    -- An item is numbered only where the reply must tell several apart.
    [{ 'number': null::int, 'outcome': outcome, 'claim': claim, 'condition': condition }] as items,
    system_message,
    coalesce({{ fill_template('halves[1]', fillers) }}, '') as before_profile,
    -- It follows the profile whatever the template, so that no template can lose it.
    concat(
        if(condition_text is null, '', e'\n\n' || {{
            fill_template('treatment_template', {'condition': 'condition_text'})
        }}),
        {{ fill_template('halves[2]', fillers) }}
    ) as after_profile,
    [{{ code_text('code') }} for code in options] as options
from questions
