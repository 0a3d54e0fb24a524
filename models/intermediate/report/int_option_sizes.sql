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
        options.term::double as code,
        options.term,
        coalesce(choosers.people, 0) as people
    from {{ ref('int_human_samples') }} as samples
    inner join {{ ref('int_report_terms') }} as options
        on samples.study = options.study
            and options.kind = 'option'
            and samples.outcome = options.outcome
    left join choosers
        on samples.study = choosers.study
            and samples.stand_in = choosers.arm
            and samples.outcome = choosers.outcome
            and options.term::double = choosers.code
    where samples.claim is null
)

{{ with_small_cells('cells', 'study, arm, outcome', 'code') }}
