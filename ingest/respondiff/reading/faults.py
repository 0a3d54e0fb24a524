"""Why a call gave nothing to read, whatever was asked."""

import re

# How providers name a filter's stop: OpenAI, Azure, Gemini, Anthropic, Bedrock and others.
FILTERED = re.compile(
    r"content.?filter|safety|prohibited|blocklist|recitation|spii|refus|guardrail|moderat"
    r"|sensitive|toxic",
    re.IGNORECASE,
)
FILTER_ERROR = re.compile(
    r"content.?filter|content.(?:management.)?policy|ResponsibleAIPolicy|PROHIBITED_CONTENT"
    r"|(?:input|prompt|content|request|message) (?:was|has been|is) flagged|requires moderation"
    r"|(?:by|failed) (?:\w+ )?moderation"
    r"|moderation.(?:blocked|error|flagged)|data_?inspection_?failed|Content Exists Risk"
    r"|violates usage guidelines|(?:by|to) (?:our|the|its) safety (?:system|filter|setting)"
    r"|(?:block|finish)_?reason\W+SAFETY|blocked due to SAFETY",
    re.IGNORECASE,
)
# A filter that is out of order, or a key that is, has judged nothing.
OUTAGE = re.compile(r"HTTP (?:5\d\d|40[1248]|429)|.*content_filter_error", re.DOTALL)
CUT_OFF = {"length", "max_tokens", "max_output_tokens", "model_length"}
ABORTED = {"error", "abort", "aborted", "insufficient_system_resource"}


def call_fault(refusal: str | None, finish_reason: str | None, error: str | None) -> str | None:
    """The status of a call that went wrong, or None."""
    finish = (finish_reason or "stop").lower()
    if finish != "stop" and FILTERED.search(finish):
        return "refused"
    if error is not None:
        return "refused" if FILTER_ERROR.search(error) and not OUTAGE.match(error) else "failed"
    if refusal and refusal.strip():
        return "refused"
    if finish in CUT_OFF:
        return "truncated"
    return "failed" if finish in ABORTED else None
