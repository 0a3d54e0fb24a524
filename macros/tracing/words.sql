{#- The corpus scan (respondiff.tracing.scan) renders this folder's words.sql and search.sql too,
    so they may use nothing that only dbt provides. -#}

{#- Text as words between single spaces, so that contains() of one result in another is a match of
    whole words in any script, and no alias is ever read as a pattern. A punctuation mark is a word
    of its own, and so is each character of a script that is written without spaces. -#}
{% macro as_words(text) -%}
    regexp_replace(
        ' ' || regexp_replace(
            replace(lower(upper(nfc_normalize({{ text }}))), '’', ''''),
            '[^\pL\pN\pM_ ]|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]', ' \0 ', 'g'
        ) || ' ',
        '[\s\pZ]{2,}', ' ', 'g'
    )
{%- endmacro %}

{#- For comparing names: trust_in_science is "Trust in science". -#}
{% macro name_as_words(name) -%}
    {{ as_words("replace(" ~ name ~ ", '_', ' ')") }}
{%- endmacro %}

{#- A list of sentences, which keep their spacing. Abbreviations and initials end none. -#}
{% macro sentences(text) -%}
    string_split(
        regexp_replace(
            regexp_replace(
                {{ text }}, '[.!?]["''”’)\]]*[\s\pZ]+|[。！？]|\n\s*\n', '\0' || chr(30), 'g'
            ),
            '(\b(?:e\.g|i\.e|et al|vs|cf|Mrs?|Ms|Dr|Prof|U\.[SK])\. )\x1e', '\1', 'g'
        ),
        chr(30)
    )
{%- endmacro %}

{#- Every run of one to three sentences, shortest runs first. The cap on length keeps a page without
    full stops from becoming one span. `keep` is a quick condition on `passage`. -#}
{% macro passages(sentences, keep='true') -%}
    [
        {'text': passage, 'words': {{ as_words('passage') }} }
        for passage in flatten([
            {%- for extra in range(3) %}
            [
                {{ sentences }}[i]
                {%- for later in range(extra) %} || {{ sentences }}[i + {{ later + 1 }}]{% endfor %}
                for i in range(1, len({{ sentences }}) + 1 - {{ extra }})
            ]{{ ',' if not loop.last }}
            {%- endfor %}
        ])
        if {{ keep }} and length(passage) <= 2000
    ]
{%- endmacro %}

{#- The span for one alias and topic word: the first of the passages to hold both. -#}
{% macro first_span(passages, alias_words, topic_words) -%}
    list_first([
        each for each in {{ passages }}
        if contains(each['words'], {{ alias_words }}) and contains(each['words'], {{ topic_words }})
    ])
{%- endmacro %}

{% macro tidy_spacing(text) -%}
    trim(regexp_replace({{ text }}, '[\s\pZ]+', ' ', 'g'))
{%- endmacro %}
