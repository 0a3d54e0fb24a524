"""The format of one line of a journal."""

VERSION = 1

# The fields that reach raw.replies, with their SQL types. A line leaves out those that are null.
COLUMNS = {
    "request_id": "varchar",
    "asked_at": "timestamp",
    "sequence": "bigint",
    "kind": "varchar",
    "arm": "varchar",
    "served_model": "varchar",
    "content": "varchar",
    "reasoning": "varchar",
    "refusal": "varchar",
    "finish_reason": "varchar",
    "error": "varchar",
    "is_permanent": "boolean",
    "token_limit": "integer",
    "input_tokens": "bigint",
    "cached_tokens": "bigint",
    "output_tokens": "bigint",
    "reasoning_tokens": "bigint",
    "cost_usd": "double",
    "is_batch": "boolean",
}
REQUIRED = ("request_id", "asked_at", "sequence", "kind")
