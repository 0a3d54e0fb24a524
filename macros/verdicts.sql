{% macro same_series(left, right) -%}
    ({{ left }}.study = {{ right }}.study and {{ left }}.arm = {{ right }}.arm and {{ left }}.outcome = {{ right }}.outcome)
{%- endmacro %}

{% macro constant_arm() -%}
    every simulated respondent has the same score
{%- endmacro %}

{# A p that is enough to keep an arm from being cleared, though not to fault it. #}
{% macro suspicion() -%}
    0.025
{%- endmacro %}

{# Real effects are often small, so an effect's margin follows the humans' own. #}
{% macro margin(reference, least='least_margin') -%}
    greatest(relative_margin * abs({{ reference }}), {{ least }})
{%- endmacro %}

{% macro contrast_label(conditions) -%}
    ('“' || {{ conditions }}.label || '” against “' || {{ conditions }}.control_label || '”')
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

{# A figure on scores from 0 to 1, in the outcome's own units. #}
{% macro in_units(number, decimals='decimals') -%}
    {{ figure('(' ~ number ~ ') * unit', 'if(unit < 2, 3, 2)', 'least(' ~ decimals ~ ', if(unit < 2, 3, 2))') }}
{%- endmacro %}

{% macro people_text(people) -%}
    format('{:,}', round({{ people }})::bigint)
{%- endmacro %}

{% macro percent(share) -%}
    (round(100 * ({{ share }}))::int || '%')
{%- endmacro %}

{% macro verdict_headline(template, term_label) -%}
    replace({{ template }}, '{term}', coalesce({{ term_label }}, 'another outcome'))
{%- endmacro %}

{# Ends in a table `worded`: for each row of `rulings`, its verdict, evidence and whole sentence. #}
{% macro worded_verdicts(rulings) -%}
-- A clause whose figure is null is null, and concat() leaves it out.
clauses as (
    select
        *,
        {{ figure('estimate + reference') }} as own,
        {{ figure('reference') }} as benchmark,
        {{ figure('second_estimate + second_reference', 2, 'second_decimals') }} || ' against the humans'' '
        || {{ figure('second_reference', 2, 'second_decimals') }} as against_humans,
        case
            when is_plain_gap
                then 'the ' || measure || ' is ' || against_humans || ', a gap of '
                    || {{ judged_figure() }}
                    || ', judged as a plain gap because the simulator saw more than the profile'
            when reference_kind = 'perfect_simulator'
                then 'the ' || measure || ' is ' || own
                    || ' where a perfect simulator of this design would score '
                    || benchmark || ', an excess of ' || {{ judged_figure() }}
                    || concat(if(
                        measure = second_measure,
                        ', and the humans'' correlation is ' || {{ figure('second_reference', 2, 'second_decimals') }},
                        ', and the ' || second_measure || ' is ' || against_humans
                    ))
            when question = 'effect'
                then 'the simulated effect is ' || {{ in_units('second_estimate', 'second_decimals') }}
                    || concat(
                        ' against the humans'' ' || {{ in_units('reference') }} || ', a gap of '
                        || {{ in_units('estimate') }} || concat(
                            ' (',
                            '95% interval ' || {{ in_units('ci_low') }} || ' to ' || {{ in_units('ci_high') }} || ', ',
                            'margin ', {{ in_units('margin', 'null') }}, ')'
                        ),
                        if(unit = 1, '', ', in points of the scale'),
                        '; those are the people whom it answered for, and among all the humans the effect is '
                        || {{ in_units('if(estimate is null, null, whole_effect)') }},
                        '; these figures are rounded to steps of '
                        || {{ code_text('round(if(4 * step > ci_high - ci_low - 1e-9, step * unit, null), 9)') }}
                        || ' for privacy'
                    )
            when is_nominal
                then 'the total variation is ' || {{ judged_figure(3) }}
                    || ' where chance alone gives ' || {{ figure('reference', 3) }} || concat(
                        ', and is largest on the claim “' || furthest_claim || '”',
                        ', and “' || furthest_option || '” gets '
                        || {{ percent('second_estimate + second_reference') }}
                        || ' against the humans'' ' || {{ percent('second_reference') }}
                    )
            when question = 'distribution'
                then 'the mean earth mover''s distance per question is ' || {{ judged_figure(3) }}
                    || ' where chance alone gives ' || {{ figure('reference', 3) }}
                    || ', the ' || second_measure || ' is ' || against_humans || concat(
                        ', and the SD of the scores is ' || {{ figure('sd_ratio', 2, 'null') }}
                        || ' times theirs',
                        ' where a perfect simulator''s would be '
                        || {{ figure('if(sd_ratio is null, null, perfect_sd_ratio)', 2, 'null') }}
                    )
            when question = 'agreement'
                then 'the ' || measure || ' is ' || {{ judged_figure() }} || concat(
                        ' where the best use of the profile reaches about ' || benchmark,
                        ', and a perfect simulator of this design about '
                        || {{ figure('if(reference is null, null, second_reference)', 2, 'second_decimals') }}
                    )
            when question = 'block'
                then 'its slopes depart from theirs by ' || {{ judged_figure() }}
                    || ' human standard deviations, and its ' || second_measure || ' is '
                    || against_humans
            when question = 'subgroups'
                then if(objection is null, '', 'on whole scores ') || 'the worst case is “'
                    || subgroup_label || '”, where simulated minus human scores average '
                    || {{ judged_figure() }} || if(
                        unclear_because = 'none_found' and ci_low * ci_high > 0
                        and not coalesce(p_value < {{ suspicion() }}, false),
                        ', as can happen by chance among this many groups',
                        ''
                    )
            when question = 'usefulness'
                then 'it changes adjusted R² by ' || {{ judged_figure(3) }} || concat(
                        ', and beyond that regression it ' || if(second_note is null, 'is', 'would be')
                        || ' worth ' || if(
                            second_estimate < 0.5,
                            if(verdict = 'adds', 'a few more respondents', 'no respondents'),
                            {{ people_text('second_estimate') }}
                            || if(second_estimate < 1.5, ' more respondent', ' more respondents')
                        ) || concat(
                            ' (95% interval ' || {{ people_text('second_low') }} || ' to '
                            || {{ people_text('second_high') }} || ')',
                            ' ' || second_note
                        )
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
        if(unclear_because != 'not_judged', greatest(
            coalesce(least_bound, 0),
            ci_high,
            if(sought = 'departure', -ci_low, null),
            if(sought = 'effect', second_high, null)
        ), null) as ruled_out,
        if(ruled_out is null, null, respondents_needed) as would_settle,
        coalesce(if(
            subgroup is null, ci_low > 0 or (ci_high < 0 and sought = 'departure'), p_value < {{ suspicion() }}
        ), false) as is_small_but_real,
        case unclear_because
            when 'none_found'
                then 'no ' || sought || if(is_small_but_real, ' beyond the margin', '') || ' found'
            when 'suspected' then 'some ' || sought || ' is suspected, but not established'
        end || concat(
            -- Rounded, a bound just beyond the margin would seem to settle the question.
            '; one ' || if(
                own_reach >= 1 and ruled_out < 1.1 * margin,
                'much above the margin',
                'above ' || {{ figure('ruled_out * unit', "if(ruled_out * unit < 0.1, 3, 2)") }}
            )
            || if(question in ('coupling', 'predictability', 'subgroups', 'effect'), ' either way', '')
            || ' is ruled out'
            || if(own_reach < 1 and reach >= 1, ', but not one that is large for how much the humans vary', ''),
            if(is_faint_anyway, ', but a perfect simulator is not shown to do better', ''),
            ', and about ' || format('{:,}', would_settle) || ' respondents would settle it'
        ) as outlook,
        if(has_failed_check, '', 'it may be that ') || objection || concat(
            ' ' || objection_note,
            ' (' || concat('“' || objection_group || '”, ')
            || replace(objection_size, '{}', {{ figure('objection_estimate', 2, 'null') }}) || ')'
        ) as objection_clause,
        'its likeliest option is the person''s own ' || {{ percent('accuracy') }} || ' of the time'
        || concat(', where the profile alone achieves ' || {{ percent('profile_accuracy') }})
            as accuracy_clause,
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
        clauses.stated_outcome as outcome,
        question,
        clauses.term,
        verdict,
        concat('for the option “' || clauses.telling_option || '”, ', concat_ws(
            '; ',
            clauses.doubt,
            clauses.outlook,
            clauses.objection_clause,
            clauses.figures,
            clauses.accuracy_clause,
            clauses.experiment_clause,
            clauses.coverage_clause
        )) as evidence,
        {{ verdict_headline('catalogue.headline', 'clauses.term_label') }}
        || ': ' || evidence || '.' as sentence,
        catalogue.is_adverse,
        clauses.is_low_coverage,
        catalogue.position,
        clauses.unclear_because,
        clauses.ruled_out,
        clauses.would_settle as respondents_needed
    from clauses
    left join {{ ref('dim_verdicts') }} as catalogue using (question, verdict)
)
{%- endmacro %}
