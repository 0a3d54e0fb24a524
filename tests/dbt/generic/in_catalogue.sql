{# Fails on each metric or verdict that has no row in seeds/catalogue/. #}
{% test in_catalogue(model, catalogue, columns) %}

select {{ columns | join(', ') }} from {{ model }}
except
select {{ columns | join(', ') }} from {{ catalogue }}

{% endtest %}
