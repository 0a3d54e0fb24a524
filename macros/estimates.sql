{% macro same_estimate(left, right) -%}
    ({{ same_question(left, right) }} and {{ left }}.quantity = {{ right }}.quantity and {{ left }}.term is not distinct from {{ right }}.term and {{ left }}.subgroup is not distinct from {{ right }}.subgroup)
{%- endmacro %}

{# The most that two respondents' answers can differ by, in an estimate's units. #}
{% macro unit(estimates, outcomes) -%}
    if({{ estimates }}.quantity = 'share', 1, {{ outcomes }}.high - {{ outcomes }}.low)
{%- endmacro %}

{# Each arm's worth, from `findings`, beside its verdict and the cost of its calls. #}
{% macro worth_and_cost(findings, verdicts, usage) -%}
with

calls as (select * from {{ usage }} where kind = 'survey'),

costs as (
    select
        study,
        arm,
        if(bool_or(unpriced_calls is distinct from 0), null, round(sum(cost_usd), 9)) as cost_usd
    from ({{ pooled('calls') }})
    group by study, arm
),

-- The commonest option speaks for a nominal outcome.
figures as (
    select findings.*, unnest(list_distinct([outcome, options.option_of])) as shown_outcome
    from {{ findings }} as findings
    left join (from {{ ref('int_option_outcomes') }} where is_commonest) as options
        using (study, outcome)
    where findings.metric = 'worth'
)

select
    study,
    arm,
    figures.shown_outcome as outcome,
    figures.estimate as worth,
    figures.ci_low,
    figures.ci_high,
    figures.n,
    coalesce(verdicts.verdict = 'adds', false) as is_established,
    costs.cost_usd,
    figures.note
from figures
left join (from {{ verdicts }} where question = 'usefulness') as verdicts using (study, arm, outcome)
left join costs using (study, arm)
{%- endmacro %}
