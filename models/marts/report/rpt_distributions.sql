with

undrawn as (
    select * from {{ ref('fct_comparisons') }}
    where draw_variance > 0
),

outcomes as (
    select * from {{ ref('dim_outcomes') }}
),

questions as (
    select * from {{ ref('dim_questions') }}
),

samples as (
    select * from {{ ref('int_human_samples') }}
    where people >= {{ smallest_group() }} and stand_in_people >= {{ smallest_group() }}
),

findings as (
    select * from {{ ref('int_disclosed_findings') }}
    where metric = 'emd'
),

-- A bar for each point of a short scale, and for each possible score where those are few.
panels as (
    select
        samples.*,
        outcomes.low,
        outcomes.high - outcomes.low as span,
        span * if(samples.claim is null, outcomes.claims, 1) as lattice,
        cast(case
            when span != round(span) then 10
            when lattice <= 12 then lattice
            when span between 4 and 12 then span
            else 10
        end as int) as steps,
        studies.largest_weight,
        {{ disclosure_step('samples.stand_in_people', 'studies.largest_weight') }} as step
    from samples
    inner join outcomes using (study, outcome)
    inner join {{ ref('dim_studies') }} as studies using (study)
    -- A mean of probabilities is no score that anyone could have.
    anti join undrawn
        on samples.study = undrawn.study
            and samples.arm = undrawn.arm
            and undrawn.outcome
            = if(samples.claim is null and outcomes.claims > 1, samples.outcome, null)
    where outcomes.kind != 'nominal'
),

-- Each respondent has their own weight, however many answers stand for them.
portions as (
    select
        panels.study,
        panels.arm,
        panels.outcome,
        panels.claim,
        answers.respondent_id,
        answers.mass * respondents.weight as mass,
        sides.side,
        round(if(sides.side = 'human', answers.human, answers.simulated) * panels.steps) as bin
    from ({{ compared_answers() }}) as answers
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    inner join panels on {{ same_question('answers', 'panels') }} and answers.arm = panels.arm
    cross join (values ('human'), ('simulated')) as sides (side)
    where sides.side = 'simulated' or panels.arm = panels.stand_in
),

counted as (
    select
        study,
        arm,
        outcome,
        claim,
        side,
        bin,
        count(distinct respondent_id) as people,
        sum(mass) as weight
    from portions
    group by study, arm, outcome, claim, side, bin
),

bins as (
    select
        *,
        unnest(generate_series(0, steps)) as bin
    from panels
    where arm != 'human'
),

-- Empty bars are withheld with the small ones, or the gaps would show what those few answered.
bars as (
    select
        bins.*,
        sides.side,
        coalesce(counted.people, 0) as bar_people,
        coalesce(counted.weight, 0) / sum(counted.weight) over histogram as share,
        bar_people >= {{ smallest_group() }} as is_large,
        sum(if(is_large, 0, bar_people)) over histogram as few_people,
        sum(if(is_large, 0, counted.weight)) over histogram
        / sum(counted.weight) over histogram as few_share
    from bins
    cross join (values ('human'), ('simulated')) as sides (side)
    left join counted
        on {{ same_question('bins', 'counted') }}
            and counted.arm = if(sides.side = 'human', bins.stand_in, bins.arm)
            and sides.side = counted.side
            and bins.bin = counted.bin
    window histogram as (partition by bins.study, bins.arm, bins.outcome, bins.claim, sides.side)
),

judged as (
    select
        *,
        case
            when not is_large and few_people > 0
                then least(
                        {{ smallest_group() }} * largest_weight
                        / {{ disclosed_people('stand_in_people') }},
                        1
                    )
            when {{ is_second_cell(
                'is_large', is_few('few_people'), 'study, arm, outcome, claim, side', 'bar_people, bin'
            ) }} then share + few_share
        end as most
    from bars
)

select
    judged.study,
    judged.arm,
    judged.outcome,
    judged.claim,
    questions.claim_text,
    questions.position as panel,
    judged.low + judged.span * judged.bin / judged.steps as point,
    {%- for side in ['human', 'simulated'] %}
        any_value({{ disclosed('judged.share', 'judged.step') }})
        filter (where judged.side = '{{ side }}' and judged.most is null) as {{ side }}_share,
        any_value({{ disclosed('judged.most', 'judged.step') }})
        filter (where judged.side = '{{ side }}') as {{ side }}_at_most,
    {%- endfor %}
    {{ disclosed_people('judged.stand_in_people') }} as respondents,
    findings.estimate as emd,
    findings.reference as noise_floor,
    findings.decimals
from judged
left join questions on {{ same_question('judged', 'questions') }}
left join findings
    on {{ same_series('judged', 'findings') }} and judged.claim is not distinct from findings.term
group by all
