{% macro same_series(left, right) -%}
    ({{ left }}.study = {{ right }}.study and {{ left }}.arm = {{ right }}.arm and {{ left }}.outcome = {{ right }}.outcome)
{%- endmacro %}

{# A rounded figure has the places in its column of `decimals`. Adding zero turns -0.00 into 0.00. #}
{% macro figure(number, digits=2, decimals='decimals') -%}
    {% set places = 'coalesce(' ~ decimals ~ ', ' ~ digits ~ ')' -%}
    printf('%.' || {{ places }} || 'f', round({{ number }}, {{ places }}) + 0.0)
{%- endmacro %}

{# A verdict's estimate, with its interval where it has one and the margin that it was held to. #}
{% macro judged_figure(digits=2) -%}
    ({{ figure('estimate', digits) }} || concat(
        ' (',
        '95% interval ' || {{ figure('ci_low', digits) }} || ' to ' || {{ figure('ci_high', digits) }} || ', ',
        'margin ', margin, ')'
    ))
{%- endmacro %}

{# Ends in a table `worded`, with a verdict and its sentence for each row of `rulings`. #}
{% macro worded_verdicts(rulings) -%}
-- %s stands for the block, or the other outcome.
headlines (question, verdict, headline) as (
    values
    ('distribution', 'matches', 'Answers are distributed like the humans'''),
    ('distribution', 'differs', 'Answers are distributed differently from the humans'''),
    ('distribution', 'unclear', 'It is unclear whether answers are distributed like the humans'''),
    ('agreement', 'tracks', 'Simulated scores follow each person''s own'),
    ('agreement', 'unrelated', 'Simulated scores do not follow each person''s own'),
    ('agreement', 'unclear', 'It is unclear whether simulated scores follow each person''s own'),
    ('coupling', 'matches', 'The link with %s is as strong as it should be'),
    ('coupling', 'inflated', 'The link with %s is too strong'),
    ('coupling', 'deflated', 'The link with %s is too weak'),
    ('coupling', 'unclear', 'It is unclear whether the link with %s is as it should be'),
    ('predictability', 'matches', 'Scores are as predictable as they should be'),
    ('predictability', 'inflated', 'Scores are too predictable from the profile'),
    ('predictability', 'deflated', 'Scores are not predictable enough from the profile'),
    ('predictability', 'unclear', 'It is unclear whether scores are suitably predictable'),
    ('block', 'matches', 'The %s block has the effects that it has for humans'),
    ('block', 'overweighted', 'The %s block counts for more than it does for humans'),
    ('block', 'underweighted', 'The %s block counts for less than it does for humans'),
    ('block', 'differs', 'The %s block has other effects than it has for humans'),
    ('block', 'unclear', 'It is unclear whether the %s block counts as it does for humans'),
    ('subgroups', 'matches', 'Every subgroup''s mean matches the humans'''),
    ('subgroups', 'differs', 'At least one subgroup is misrepresented'),
    ('subgroups', 'unclear', 'It is unclear whether every subgroup''s mean matches'),
    ('usefulness', 'adds', 'The simulation adds to a regression on the profile'),
    ('usefulness', 'adds_nothing', 'The simulation adds next to nothing to a regression'),
    ('usefulness', 'unclear', 'It is unclear whether the simulation adds to a regression'),
    ('experiment', 'uses', 'The model uses the %s block'),
    ('experiment', 'ignores', 'The model ignores the %s block, or nearly so'),
    ('experiment', 'unclear', 'It is unclear whether the model uses the %s block')
),

-- A clause whose figure is null is null, and concat() leaves it out.
clauses as (
    select
        *,
        {{ figure('estimate + reference') }} as own,
        {{ figure('reference') }} as benchmark,
        {{ figure('second_estimate + second_reference', 2, 'second_decimals') }} || ' against the humans'' '
        || {{ figure('second_reference', 2, 'second_decimals') }} as against_humans,
        if(question = 'coupling', 'Spearman correlation', 'cross-validated R²') as plain_measure,
        case
            when is_plain_gap
                then 'the ' || plain_measure || ' is ' || against_humans || ', a gap of '
                    || {{ judged_figure() }}
                    || ', judged as a plain gap because the simulator saw more than the profile'
            when question in ('coupling', 'predictability')
                then 'the ' || if(question = 'coupling', 'Pearson correlation', 'adjusted R²')
                    || ' is ' || own || ' where a perfect simulator of this design would score '
                    || benchmark || ', an excess of ' || {{ judged_figure() }}
                    || concat(', and the ' || plain_measure || ' is ' || against_humans)
            when question = 'distribution'
                then 'the mean earth mover''s distance per question is ' || {{ judged_figure(3) }}
                    || ' where chance alone gives ' || {{ figure('reference', 3) }}
                    || ', and the mean score is ' || against_humans
            when question = 'agreement'
                then 'the Spearman correlation is ' || {{ judged_figure() }}
                    || concat(' where a linear use of the profile could reach ' || benchmark)
            when question = 'block'
                then 'its slopes depart from theirs by ' || {{ judged_figure() }}
                    || ' human standard deviations, and its weight is ' || against_humans
            when question = 'subgroups'
                then 'the worst case is “' || subgroup_label
                    || '”, where simulated minus human scores average ' || {{ judged_figure() }}
            when question = 'usefulness'
                then 'it changes adjusted R² by ' || {{ judged_figure(3) }} || concat(
                        ', and could stretch a human sample at most '
                        || {{ figure('second_estimate', 2, 'second_decimals') }} || ' times, saving at most '
                        || {{ figure('100 - 100 / second_estimate', 0, 'null') }} || '% of respondents'
                    )
            when question = 'experiment'
                then if(experiment = 'swap', 'swapping', 'omitting') || ' it moves an answer by '
                    || {{ figure('estimate + reference', 3) }} || ' of the scale against '
                    || {{ figure('reference', 3) }} || ' for asking again, an excess of '
                    || {{ judged_figure(3) }} || concat(
                        ', and the moves that follow the block have a standard deviation of '
                        || {{ figure('second_estimate', 3, 'second_decimals') }} || ' (95% interval '
                        || {{ figure('second_low', 3, 'second_decimals') }} || ' to '
                        || {{ figure('second_high', 3, 'second_decimals') }} || ')'
                    )
        end as figures,
        'the experiment on the profile shows that the model ' || experiment_verdict || ' it'
            as experiment_clause,
        if(
            is_low_coverage,
            'coverage is low' || concat(
                ' for “' || neglected_group || '”',
                ', with only ' || floor(round(
                    100 * if(neglected_group is null, coverage, neglected_coverage), 7
                ))::int || '% of answers usable'
            ),
            null
        ) as coverage_clause
    from {{ rulings }}
),

worded as (
    select
        clauses.study,
        clauses.arm,
        clauses.outcome,
        question,
        clauses.term,
        verdict,
        replace(headlines.headline, '%s', coalesce(clauses.term_label, 'another outcome')) || ': '
        || concat_ws(
            '; ', clauses.doubt, clauses.figures, clauses.experiment_clause, clauses.coverage_clause
        ) || '.' as sentence,
        verdict in ('differs', 'inflated', 'deflated', 'overweighted', 'underweighted') as is_adverse,
        clauses.is_low_coverage,
        clauses.position
    from clauses
    inner join headlines using (question, verdict)
)
{%- endmacro %}
