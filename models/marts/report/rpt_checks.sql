select
    study,
    check_name,
    min(public_message) as label,
    count(*) filter (where is_passed) as passed,
    count(*) filter (where not is_passed) as warned,
    string_agg(distinct column_name, ', ' order by column_name) filter (where not is_passed)
        as warned_columns
from {{ ref('fct_checks') }}
group by study, check_name
