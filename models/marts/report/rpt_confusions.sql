with

simulations as (
    select * from {{ ref('rpt_arms') }}
    where is_simulation
),

options as (
    select
        study,
        outcome,
        term::double as code,
        label,
        position
    from {{ ref('int_report_terms') }}
    where kind = 'option'
),

cells as (
    select
        study,
        sizes.arm,
        outcome,
        chosen.label as human_label,
        chosen.position as human_position,
        given.label as simulated_label,
        given.position as simulated_position,
        sizes.people as choosers,
        coalesce(confusions.respondents, 0) as people,
        coalesce(confusions.share, 0) as share,
        {{ disclosure_step('sizes.people', 'studies.largest_weight') }} as step
    from {{ ref('int_option_sizes') }} as sizes
    semi join simulations using (study, arm)
    inner join {{ ref('dim_studies') }} as studies using (study)
    inner join options as chosen using (study, outcome, code)
    inner join options as given using (study, outcome)
    left join {{ ref('fct_confusions') }} as confusions
        on {{ same_series('sizes', 'confusions') }}
            and chosen.code = confusions.human_code
            and given.code = confusions.simulated_code
    where sizes.people > 0 and not sizes.is_withheld
)

select
    study,
    arm,
    outcome,
    human_label,
    human_position,
    simulated_label,
    simulated_position,
    {{ disclosed_people('choosers') }} as n,
    if(is_withheld, null, {{ disclosed('share', 'step') }}) as share
from ({{ with_small_cells('cells', 'study, arm, outcome, human_position', 'simulated_position') }})
