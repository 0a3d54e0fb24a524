select
    study,
    role,
    key as model,
    label,
    position,
    name as model_name,
    identity,
    sha256(identity) as identity_hash,
    reasoning,
    asked,
    replicates,
    sample,
    answered_only as is_answered_only,
    attempts as max_attempts,
    thinks as is_thinking,
    token_limit,
    thinking_token_limit
from {{ source('raw', 'models') }}
