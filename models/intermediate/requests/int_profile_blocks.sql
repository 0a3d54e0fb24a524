with

-- A study without models has no formats, and needs no prose.
variables as (
    select * from {{ ref('stg_variables') }}
    where study in (select formats.study from {{ ref('stg_formats') }} as formats)
),

scales as (select * from {{ ref('int_scales') }}),

answers as (
    select
        variables.study,
        answers.respondent_id,
        variables.variable,
        answers.item,
        string_agg(
            {{ answer_text('answers', 'scales') }},
            ', ' order by
                if(variables.kind = 'checked', answers.code, 0),
                {{ answer_text('answers', 'scales') }}
        ) as text
    from {{ ref('stg_profile_answers') }} as answers
    inner join variables using (study, variable)
    inner join scales
        on variables.study = scales.study
            and scales.owner_kind = 'variable'
            and variables.variable = scales.owner
    group by variables.study, answers.respondent_id, variables.variable, answers.item
),

answer_lines as (
    select
        study,
        answers.respondent_id,
        variable,
        unnest(if(variables.kind = 'items', ['items'], ['items', 'composite'])) as detail,
        '- ' || variables.label || ':' || string_agg(
            concat(e'\n  - ' || rtrim(items.wording, ':') || ':', ' ', answers.text),
            '' order by items.position
        ) as text
    from answers
    inner join variables using (study, variable)
    left join {{ ref('stg_items') }} as items using (study, variable, item)
    group by study, answers.respondent_id, variable, variables.kind, variables.label
),

score_lines as (
    select
        variables.study,
        numbers.respondent_id,
        variables.variable,
        'composite' as detail,
        '- ' || variables.label || ': ' || case variables.kind
            when 'share' then round(100 * numbers.value)::int || '%'
            when 'density'
                then
                    round(100 * numbers.value)::int || '% of pairs of contacts are '
                    || coalesce(studies.ties_label, 'connected')
            else concat({{ number_text('numbers.value') }}, scales.mean_note)
        end as text
    from {{ ref('int_numeric_values') }} as numbers
    inner join variables using (study, variable)
    inner join {{ ref('stg_studies') }} as studies using (study)
    left join scales
        on variables.study = scales.study
            and scales.owner_kind = if(variables.kind = 'mean', 'attribute', 'variable')
            and coalesce(variables.attribute, variables.variable) = scales.owner
    where variables.kind != 'column'
),

-- The contacts are listed where the first variable that is computed from them stands.
alter_places as (
    select
        study,
        arg_min(variable, position) as variable
    from variables
    where kind not in ('column', 'items', 'checked')
    group by study
),

lines as (
    select * from answer_lines
    union all
    select * from score_lines
    union all
    select
        study,
        alters.respondent_id,
        alter_places.variable,
        'items' as detail,
        alters.text
    from {{ ref('int_alter_descriptions') }} as alters
    inner join alter_places using (study)
)

select
    study,
    lines.respondent_id,
    lines.detail,
    variables.block,
    {{ label_from_key('variables.block') }} || e':\n'
    || string_agg(lines.text, e'\n' order by variables.position) as text
from lines
inner join variables using (study, variable)
group by study, lines.respondent_id, lines.detail, variables.block
