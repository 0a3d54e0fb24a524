"""The format of one line of a journal."""

VERSION = 2
# Format 2 only added fields, so one reader serves both.
READABLE_VERSIONS = (1, 2)

LONGEST_RESPONSE = 50_000_000
# A record holds the response, and its text once more.
LONGEST_RECORD = 4 * LONGEST_RESPONSE

# The fields that reach raw.replies, with their SQL types. A line leaves out those that are null.
COLUMNS = {
    "version": "integer",
    "request_id": "varchar",
    "asked_at": "timestamp",
    "sequence": "bigint",
    "kind": "varchar",
    "arm": "varchar",
    "respondent_id": "varchar",
    "replicate": "integer",
    "prompt_id": "varchar",
    "identity": "varchar",
    "served_model": "varchar",
    "content": "varchar",
    "reasoning": "varchar",
    "refusal": "varchar",
    "finish_reason": "varchar",
    "error": "varchar",
    "is_permanent": "boolean",
    "read_as": "varchar",
    "token_limit": "integer",
    "input_tokens": "bigint",
    "cached_tokens": "bigint",
    "output_tokens": "bigint",
    "reasoning_tokens": "bigint",
    "cost_usd": "double",
    "is_batch": "boolean",
}
REQUIRED = ("version", "request_id", "asked_at", "sequence", "kind")
