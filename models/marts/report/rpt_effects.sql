{%- set figures = ['estimate', 'ci_low', 'ci_high', 'human_estimate'] -%}

-- In the outcome's own units. A nominal outcome has those of its options.
select
    study,
    unnest(list_distinct([outcome, outcomes.option_of])) as shown_outcome,
    outcome,
    if(outcomes.kind = 'option', outcomes.label, null) as option_label,
    outcomes.position as outcome_position,
    findings.arm,
    findings.kind,
    findings.arm_label,
    findings.arm_position,
    findings.metric,
    findings.term,
    findings.term_label,
    findings.term_position,
    {%- for figure in figures %}
        round(
            findings.{{ figure }} * (outcomes.high - outcomes.low)
            + if(findings.metric = 'condition_mean', outcomes.low, 0),
            9
        ) as {{ figure }},
    {%- endfor %}
    greatest(findings.decimals - floor(log10(outcomes.high - outcomes.low))::int, 0) as decimals,
    findings.n,
    findings.note
from {{ ref('rpt_findings') }} as findings
inner join {{ ref('dim_outcomes') }} as outcomes using (study, outcome)
where findings.term_kind in ('condition', 'contrast')
