"""What goes out to a model, and what comes back."""

from dataclasses import dataclass
from enum import Enum, auto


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
    PERMANENT = auto()
    """This request will never succeed."""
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
    output_tokens: int | None = None
    """Reasoning tokens included."""
    reasoning_tokens: int | None = None
    cost_usd: float | None = None
    """None when unknown."""
    fault: Fault | None = None
    retry_after: float | None = None
