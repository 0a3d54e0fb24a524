select
    study,
    subject,
    item_id,
    coder,
    labels
from {{ source('tracing', 'coder_labels') }}
