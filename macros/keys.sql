{# Paid replies are filed under these ids. Changing either makes every user pay again. #}

{% macro prompt_id(system_message, user_message) -%}
    left(sha256(sha256({{ system_message }}) || sha256({{ user_message }})), 32)
{%- endmacro %}

{# The free text comes last, so that no two sets of parts can spell the same string. #}
{% macro request_id(identity_hash, prompt_id, replicate, respondent_id) -%}
    left(sha256({{ identity_hash }} || {{ prompt_id }} || {{ replicate }} || ':' || {{ respondent_id }}), 32)
{%- endmacro %}

{# A seeded shuffle in which a new row leaves the others in their order. #}
{% macro hash_order(purpose, seed, key) -%}
    md5('{{ purpose }}:' || {{ seed }} || ':' || {{ key }})
{%- endmacro %}

{# A seeded number from 0 up to 1. #}
{% macro lot(purpose, seed, key) -%}
    (('0x' || left({{ hash_order(purpose, seed, key) }}, 8))::bigint / pow(16, 8))
{%- endmacro %}
