with

options as (
    select
        study,
        owner as outcome,
        unnest(codes) as code,
        unnest(labels) as label
    from {{ ref('int_scales') }}
    where owner_kind = 'outcome'
),

spellings as (
    select
        study,
        outcome,
        code,
        unnest([
            format(layout, {{ code_text('code') }}, label)
            for layout in [
                '{1}', '{0} {1}', '{0} = {1}', '{0}={1}', '{0} - {1}', '{0}-{1}', '{0} – {1}',
                '{0} — {1}', '{0}: {1}', '{0}. {1}', '{0}, {1}', '{0}) {1}', '({0}) {1}',
                '{0} ({1})', '{1} ({0})', '{1} = {0}', '{1}: {0}', '{1} - {0}'
            ]
        ]) as written
    from options
)

select
    study,
    outcome,
    {{ plain_spelling('written') }} as spelling,
    min(code) as code
from spellings
group by study, outcome, spelling
-- A label that two codes share says neither.
having count(distinct code) = 1
