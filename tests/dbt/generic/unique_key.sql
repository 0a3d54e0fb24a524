{# Fails on each repeated key. Nulls count as equal, since `claim` and `term` may be null. #}
{% test unique_key(model, columns) %}

select {{ columns | join(', ') }}
from {{ model }}
group by {{ columns | join(', ') }}
having count(*) > 1

{% endtest %}
