"""Reads what an OpenAI-compatible server sent back. What it means is left to `reading`."""

import json
import math
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from respondiff.asking.calls import Fault, Reply

QUOTA_CODES = (
    "insufficient_quota",
    "credit_balance_exhausted",
    "spend_limit_exceeded",
    "usage_limit_exceeded",
    "billing_hard_limit_reached",
    "budget_exceeded",
    "credit balance is too low",
)
BAD_KEY_WORDS = (
    "incorrect api key",
    "invalid api key",
    "invalid_api_key",
    "api key not valid",
    "api key expired",
)
ABORTED = ("error", "aborted", "abort", "insufficient_system_resource")
LONGEST_ERROR = 1000
MOST_TOKENS = 10**9


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, parse_constant=str)  # A logprob can be -Infinity.
    except ValueError, RecursionError:
        return None


def read_response(status: int, text: str) -> Reply:
    body = _mapping(parse_json(text))
    choices = body.get("choices")
    choice = _mapping(choices[0]) if isinstance(choices, list) and choices else {}
    message = _mapping(choice.get("message"))
    reply = Reply(
        served_model=_text(body.get("model")),
        content=_text(message.get("content")),
        reasoning=_text(message.get("reasoning_content"))
        or _text(message.get("reasoning"))
        or _text(message.get("reasoning_details"))
        or _thinking(message.get("content"))
        or None,
        refusal=_text(message.get("refusal")) or None,
        finish_reason=_text(choice.get("finish_reason")),
        service_tier=_text(body.get("service_tier")),
        response=body if choice else None,
    )
    _read_usage(reply, _mapping(body.get("usage")))
    error = body.get("error") or choice.get("error")
    if status != 200 or error:
        describe_error(reply, status, error or text)
    elif reply.finish_reason in ABORTED:
        reply.error, reply.fault = f"the server gave up: {reply.finish_reason}", Fault.TRANSIENT
    elif not message and not reply.finish_reason:
        describe_error(reply, status, f"no chat completion: {text}")
    return reply


def describe_error(reply: Reply, status: int, error: Any) -> None:
    """Say what went wrong and what it means. `error` is an object or a string."""
    details = _mapping(error)
    message = _text(details.get("message")) or str(error)
    codes = dict.fromkeys(str(details[name]) for name in ("type", "code") if details.get(name))
    described = f"{message} ({', '.join(codes)})" if codes else message
    printable = "".join(c if c.isprintable() else " " for c in described.strip()[:LONGEST_ERROR])
    reply.error = f"HTTP {status}: {printable}"
    # A request that was turned away is not billed. One that failed on the way may have been.
    if reply.output_tokens is None and (300 <= status < 500 or status == 503) and status != 408:
        reply.cost_usd = 0
    if status == 200 and type(details.get("code")) is int:
        status = details["code"]
    reply.fault = _fault(status, str(error).lower())


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a server asks us to wait."""
    for name, scale in (("retry-after-ms", 0.001), ("retry-after", 1)):
        value = headers.get(name, "")
        try:
            seconds = float(value) * scale
        except ValueError:
            try:
                seconds = parsedate_to_datetime(value).timestamp() - time.time()
            except ValueError:
                continue
        if math.isfinite(seconds):
            return max(seconds, 0)
    return None


def _fault(status: int, error: str) -> Fault:
    if "in_flight_budget_exhausted" in error:
        return Fault.RATE_LIMIT
    if any(words in error for words in QUOTA_CODES + BAD_KEY_WORDS):
        return Fault.ACCOUNT
    if status == 429 or "rate_limit_exceeded" in error:
        return Fault.RATE_LIMIT
    if status == 403:
        return Fault.REJECTED if "moderation" in error or "flagged" in error else Fault.MODEL
    if status in (401, 402, 407):
        return Fault.ACCOUNT
    # The mends for these leave a request's identity as it is, so they must not be permanent.
    if status in (404, 405, 410, 501) or 300 <= status < 400 or "model_not_found" in error:
        return Fault.MODEL
    if "max_tokens" in error and "max_completion_tokens" in error and "not supported" in error:
        return Fault.MODEL
    if 400 <= status < 500 and status not in (408, 409, 425):
        return Fault.REJECTED
    return Fault.TRANSIENT


def _read_usage(reply: Reply, usage: dict[str, Any]) -> None:
    reply.input_tokens = _count(usage.get("prompt_tokens"))
    reply.output_tokens = _count(usage.get("completion_tokens"))
    output_details = _mapping(usage.get("completion_tokens_details"))
    reply.reasoning_tokens = _count(output_details.get("reasoning_tokens"))
    total = _count(usage.get("total_tokens"))
    if total is not None and reply.input_tokens is not None:
        # xAI and Gemini count reasoning on top of completion_tokens, and the others inside it.
        shown, billed = reply.output_tokens, total - reply.input_tokens
        reply.output_tokens = max(billed, shown or 0)
        if shown is not None and billed > shown:
            reply.reasoning_tokens = reply.reasoning_tokens or billed - shown
    input_details = _mapping(usage.get("prompt_tokens_details"))
    uncounted = reply.input_tokens or 0
    if cached := _count(input_details.get("cached_tokens") or usage.get("prompt_cache_hit_tokens")):
        reply.cached_tokens = min(cached, uncounted)
        uncounted -= reply.cached_tokens
    if written := _count(input_details.get("cache_write_tokens")):
        reply.cache_write_tokens = min(written, uncounted)
    ticks, dollars = usage.get("cost_in_usd_ticks"), usage.get("cost")
    cost = ticks * 1e-10 if type(ticks) is int and ticks < 10**15 else dollars
    if isinstance(cost, int | float) and 0 < cost < 1e5 and not usage.get("is_byok"):
        reply.cost_usd = cost


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _count(value: Any) -> int | None:
    return int(value) if type(value) in (int, float) and 0 <= value < MOST_TOKENS else None


def _text(value: Any) -> str | None:
    """Some servers send text as a list of parts."""
    if isinstance(value, list):
        parts = (_mapping(part).get("text") or _mapping(part).get("summary") for part in value)
        return "".join(part for part in parts if isinstance(part, str))
    return value if isinstance(value, str) else None


def _thinking(content: Any) -> str:
    """Mistral's trace is a part of the content, and has parts of its own."""
    parts = content if isinstance(content, list) else []
    return "".join(_text(_mapping(part).get("thinking")) or "" for part in parts)
