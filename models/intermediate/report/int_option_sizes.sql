with

choices as (select * from {{ ref('int_choices') }}),

choosers as (
    select
        answered.study,
        answered.arm,
        answered.outcome,
        humans.code,
        count(distinct humans.respondent_id) as people
    from choices as answered
    inner join choices as humans
        on {{ same_question('answered', 'humans') }}
            and answered.respondent_id = humans.respondent_id
    where humans.arm = 'human'
    group by answered.study, answered.arm, answered.outcome, humans.code
),

-- Counting the stand-in's people keeps what is withheld from telling what an arm's absentees chose.
cells as (
    select
        samples.study,
        samples.arm,
        samples.outcome,
        labels.code,
        {{ code_text('labels.code') }} as term,
        coalesce(choosers.people, 0) as people
    from {{ ref('int_human_samples') }} as samples
    semi join (from {{ ref('dim_outcomes') }} where kind = 'nominal') using (study, outcome)
    inner join {{ ref('stg_scale_labels') }} as labels
        on samples.study = labels.study
            and labels.owner_kind = 'outcome'
            and samples.outcome = labels.owner
    left join choosers
        on samples.study = choosers.study
            and samples.stand_in = choosers.arm
            and samples.outcome = choosers.outcome
            and labels.code = choosers.code
    where samples.claim is null
)

{{ with_small_cells('cells', 'study, arm, outcome', 'code') }}
