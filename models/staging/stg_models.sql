select
    study,
    role,
    key as model,
    label,
    position,
    sha256(identity) as identity_hash,
    reasoning,
    replicates,
    sample,
    answered_only as is_answered_only,
    attempts as max_attempts,
    token_limit
from {{ source('raw', 'models') }}
