"""What goes out to a model, and what comes back."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from respondiff.reading.replies import read_reply
from respondiff.reading.scale import AnswerScale


@dataclass(slots=True)
class Request:
    request_id: str
    kind: str
    arm: str | None
    respondent_id: str | None
    replicate: int | None
    attempts: int
    prompt_id: str
    system_message: str | None = None
    user_message: str = ""
    options: list[str] | None = None
    """The legal answers, or None if the question is open."""
    prefix_characters: int | None = None
    """How much of `user_message` the respondent's other requests share."""
    token_limit: int | None = None
    status: str = "pending"
    """As in fct_requests: how its last attempt ended."""
    scale: dict[str, Any] | None = None
    """The fields of an `AnswerScale`, for a survey request."""

    @property
    def messages(self) -> list[dict[str, str]]:
        user = {"role": "user", "content": self.user_message}
        if not self.system_message:
            return [user]
        return [{"role": "system", "content": self.system_message}, user]


class Fault(Enum):
    """What an error means for the run."""

    TRANSIENT = auto()
    RATE_LIMIT = auto()
    REJECTED = auto()
    """The server rejected the request. int_rejection_runs tells whether that is final."""
    MODEL = auto()
    """No request to this model will succeed until the user acts."""
    ACCOUNT = auto()
    """No request with this key will succeed until the user acts."""


@dataclass(slots=True)
class Reply:
    served_model: str | None = None
    content: str | None = None
    reasoning: str | None = None
    refusal: str | None = None
    finish_reason: str | None = None
    error: str | None = None
    input_tokens: int | None = None
    cached_tokens: int | None = None
    cache_write_tokens: int | None = None
    output_tokens: int | None = None
    """Reasoning tokens included."""
    reasoning_tokens: int | None = None
    cost_usd: float | None = None
    """None when unknown."""
    service_tier: str | None = None
    response: Any = None
    """The server's whole JSON body."""
    fault: Fault | None = None
    retry_after: float | None = None
    is_late: bool = False
    """It did not come within the model's `timeout`."""

    @property
    def was_generated(self) -> bool:
        """Even if it then failed, so that it is probably billed."""
        return self.fault is None or self.is_late or bool(self.output_tokens)


def read_status(request: Request, reply: Reply) -> str:
    """What the next build will make of this reply."""
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value
        for name, value in (request.scale or {}).items()
    }
    return read_reply(
        request.kind,
        AnswerScale(**fields) if fields else None,
        content=reply.content,
        refusal=reply.refusal,
        finish_reason=reply.finish_reason,
        error=reply.error,
    ).status
