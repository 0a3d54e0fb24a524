select
    study,
    file,
    check_name,
    column_name,
    severity,
    is_passed,
    failed_rows,
    message,
    public_message
from {{ ref('stg_check_results') }}
