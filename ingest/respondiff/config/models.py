"""The models that a study asks."""

from typing import Any, Literal

from pydantic import Field

from respondiff.config.base import Section


class Price(Section):
    """USD per million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class Model(Section):
    model: str
    label: str | None = None
    provider: str | None = None
    base_url: str | None = None
    moved_from: str | None = None
    """The `base_url` under which this server's replies were first bought."""
    api_key_env: str | None = None
    reasoning: Literal["none", "cot", "native"] = "none"
    params: dict[str, Any] = {}
    price: Price | None = None
    replicates: int = Field(default=1, ge=1, le=100)
    sample: int | None = Field(default=None, ge=1)
    """Ask about this many respondents; for an annotator, this many chains."""
    answered_only: bool = False
    """Skip the questions that the real respondent left unanswered."""
    attempts: int = Field(default=3, ge=1, le=10)
    """How many unreadable replies to buy for one question before giving up."""
