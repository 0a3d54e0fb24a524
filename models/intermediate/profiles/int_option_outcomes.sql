with

choosers as (
    select
        study,
        outcome as owner,
        answer as code,
        count(distinct respondent_id) as people
    from {{ ref('stg_human_answers') }}
    group by study, outcome, answer
),

options as (
    select
        study,
        owner as option_of,
        code,
        labels.label,
        coalesce(choosers.people, 0) as people
    from {{ ref('stg_scales') }} as scales
    inner join {{ ref('stg_scale_labels') }} as labels using (study, owner_kind, owner)
    left join choosers using (study, owner, code)
    where owner_kind = 'outcome' and scales.is_nominal
),

judged as (
    select
        *,
        row_number() over (own order by people desc, label asc) = 1 as is_commonest,
        count(*) over own = 2 as is_one_of_two,
        sum(people) over own = 0 as is_unasked
    from ({{ with_small_cells('options', 'study, option_of', 'label') }})
    window own as (partition by study, option_of)
)

-- Of two options, one says it all. Those that few chose are left out, and so is one from which
-- their number would follow.
select
    study,
    option_of || '=' || {{ code_text('code') }} as outcome,
    option_of,
    code,
    label,
    is_commonest
from judged
where is_commonest or (not is_one_of_two and (is_unasked or (people > 0 and not is_withheld)))
