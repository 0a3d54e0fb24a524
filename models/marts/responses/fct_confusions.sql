with

simulations as (
    select * from {{ ref('dim_arms') }}
    where kind not in ('human', 'experiment')
),

choices as (select * from {{ ref('int_choices') }}),

cells as (
    select
        simulated.study,
        simulated.arm,
        simulated.outcome,
        humans.code as human_code,
        simulated.code as simulated_code,
        sum(simulated.mass * respondents.weight) as weight,
        count(distinct simulated.respondent_id)::int as respondents
    from choices as simulated
    inner join {{ ref('dim_respondents') }} as respondents using (study, respondent_id)
    semi join simulations using (study, arm)
    inner join choices as humans
        on {{ same_question('simulated', 'humans') }}
            and simulated.respondent_id = humans.respondent_id
    where humans.arm = 'human'
    group by simulated.study, simulated.arm, simulated.outcome, humans.code, simulated.code
)

select
    * exclude (weight),  -- noqa: AM04
    {{ steady('weight / sum(weight) over (partition by study, arm, outcome, human_code)') }}
        as share
from cells
