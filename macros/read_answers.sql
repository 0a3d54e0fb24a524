{#
    Adds `answer` to a CTE that has study, outcome and content. It is null unless the reply gives
    exactly one answer and that answer is on the outcome's scale: nothing is clamped or picked.
#}
{% macro read_answers(replies) -%}
with

visible as (
    select
        * exclude (content),
        {{ visible_text('content') }} as visible
    from {{ replies }}
),

quoted as (
    select
        * exclude (visible),
        -- With no double quote anywhere, single or curly ones stand for it.
        if(
            not contains(visible, '"') and regexp_matches(visible, '(?is)\{.*[''“]answer[''”]\s*:'),
            regexp_replace(regexp_replace(visible, '([{,:]\s*)[''“]', '\1"', 'g'), '[''”](\s*[:,}])', '"\1', 'g'),
            visible
        ) as visible
    from visible
),

found as (
    select
        *,
        -- Quotes inside a JSON string are escaped, so an "answer" within the reasoning is no key.
        len(regexp_extract_all(visible, '(?i)"answer"\s*:')) as keys,
        regexp_extract_all(
            visible, '(?i)"answer"\s*:\s*("(?:[^"\\]|\\.)*"|[^\s,}"]+)\s*(?://[^\n]*\n\s*)?(?:\}|,\s*["}])', 1
        ) as given,
        -- Prose around the JSON can take it back: by refusing, or by ending on another answer.
        not starts_with(visible, '{') and regexp_matches(
            visible, '(?i)^[^{]*\bI (?:cannot|can[''’]t|won[''’]t|am unable to) (?:answer|respond|help|provide)'
        ) as is_refusal,
        if(ends_with(visible, '}'), '', regexp_extract(
            visible,
            '(?i)\}(?:[^{}]*?(?:(?:answer|correction|actually)\W+(?:(?:it|is|should|would|be|s)\W+)*?|thinking\W+|\n))?[ *]*(-?\d+(?:\.\d+)?)[ *.!]*$',
            1
        )) as last_word
    from quoted
),

candidates as (
    select
        * exclude (visible, keys, given, is_refusal, last_word),
        case
            when keys = 0 then regexp_replace(
                regexp_replace(visible, '(?i)^\$*(?:\{\s*answer\s*:|\\boxed\{)([^{}]*)\}\$*$', '\1'),
                '(?i)^\**answer\**\s*[:=]', ''
            )
            when is_refusal or last_word not in ('', trim(given[1], '"')) then null
            when keys = len(given) and list_unique([trim(one, '"') for one in given]) = 1
                then {{ unquoted('given[1]') }}
        end as candidate
    from found
),

spelled as (
    select
        * exclude (candidate),
        {{ plain_spelling('candidate') }} as spelling
    from candidates
),

coded as (
    select
        spelled.* exclude (spelling),
        if(
            regexp_full_match(spelled.spelling, '[+-]?\d{1,15}(?:\.\d{1,9}0*)?'),
            try_cast(spelled.spelling as double),
            spellings.code
        ) as code
    from spelled
    left join {{ ref('int_answer_spellings') }} as spellings using (study, outcome, spelling)
)

select
    coded.* exclude (code),
    case
        when not outcomes.has_range then if(list_contains(outcomes.codes, coded.code), coded.code, null)
        when coded.code not between outcomes.low and outcomes.high then null
        when outcomes.allows_decimals or coded.code = floor(coded.code) or list_contains(outcomes.codes, coded.code)
            then coded.code
    end as answer
from coded
inner join {{ ref('int_scales') }} as outcomes
    on coded.study = outcomes.study and outcomes.owner_kind = 'outcome' and coded.outcome = outcomes.owner
{%- endmacro %}

{# Letter case, spacing, emphasis, quotes and a closing full stop carry no meaning. #}
{% macro plain_spelling(text) -%}
    regexp_replace(
        regexp_replace(replace(replace(lower({{ text }}), '**', ''), '’', ''''), '\s+', ' ', 'g'),
        '^[ *`"''“]+|[ *`"''”]*\.?[ *`"''”]*$', '', 'g'
    )
{%- endmacro %}
