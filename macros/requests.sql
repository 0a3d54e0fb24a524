{# A survey arm is named MODEL/FORMAT. Any other is named by its model. #}
{% macro model_of_arm(kind, arm) -%}
    if({{ kind }} = 'survey', regexp_replace({{ arm }}, '/[^/]*$', ''), {{ arm }})
{%- endmacro %}

{% macro format_of_arm(kind, arm) -%}
    if({{ kind }} = 'survey', split_part({{ arm }}, '/', -1), '')
{%- endmacro %}

{# The place in study.yml of whatever answers a request. #}
{% macro target_of(kind, model) -%}
    case {{ kind }}
        when 'survey' then 'models.' || {{ model }}
        when 'trace' then 'corpus.olmotrace'
        else 'annotators.' || {{ model }}
    end
{%- endmacro %}
