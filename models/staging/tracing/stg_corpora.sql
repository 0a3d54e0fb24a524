select
    study,
    topics,
    sha256(trace_identity) as trace_identity_hash
from {{ source('tracing', 'corpora') }}
