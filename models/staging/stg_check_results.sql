select
    study,
    file,
    check_name,
    column_name,
    severity,
    is_passed,
    failed_rows::int as failed_rows,
    message,
    public_message
from {{ source('raw', 'check_results') }}
