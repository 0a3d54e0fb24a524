"""The models that a study asks."""

import json
import re
from typing import Any, Literal, Self
from urllib.parse import urlsplit

import orjson
from pydantic import Field, field_validator, model_validator

from respondiff.config.base import Section
from respondiff.config.providers import LOCAL, PROVIDERS
from respondiff.config.spelling import nearest

HOST = re.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?|[\da-f:]+")
LIMIT_PARAMS = ("max_completion_tokens", "max_tokens")
LOCAL_PARAMS = {"temperature", "seed", "revision", "dtype", *LIMIT_PARAMS}
REFUSED_PARAMS = {
    "messages": "prompts come from `templates`",
    "model": "write `model` beside `params`",
    "n": "use `replicates` for several answers to one question",
    "best_of": "it would buy tokens beyond the token limit",
    "n_predict": "write the token limit as `max_tokens`",
    "max_new_tokens": "write the token limit as `max_tokens`",
    "max_output_tokens": "write the token limit as `max_tokens`",
    "stream": "replies are read whole",
    "timeout": "write `timeout` beside `params`",
    "api_key": "keep the key in the environment or a .env file, and name it in `api_key_env`",
    "extra_body": "write its settings directly in `params`",
    "extra_headers": "`params` holds the request's body only",
}


class Price(Section):
    """USD per million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class Model(Section):
    model: str = Field(min_length=1)
    """The name that the server knows the model by."""
    label: str | None = None
    provider: str | None = Field(default=None, json_schema_extra={"examples": [*PROVIDERS]})
    base_url: str | None = None
    """The address of an OpenAI-compatible server, up to but without /chat/completions."""
    moved_from: str | None = None
    """The `base_url` under which this server's replies were first bought."""
    api_key_env: str | None = None
    """The name of the variable, in the environment or a .env file, that holds the key."""
    reasoning: Literal["none", "cot", "native"] = "none"
    """`cot` asks for reasoning in the reply; `native` is for a model that thinks by itself."""
    params: dict[str, Any] = {}
    """Sent with every call, such as `temperature`. `max_tokens` sets the token limit."""
    price: Price | None = None
    replicates: int = Field(default=1, ge=1, le=100)
    sample: int | None = Field(default=None, ge=1)
    """Ask about this many respondents; for an annotator, this many chains."""
    answered_only: bool = False
    """Skip the questions that the real respondent left unanswered."""
    attempts: int = Field(default=3, ge=1, le=10)
    """How many unreadable replies to buy for one question before giving up."""
    timeout: float = Field(default=600, gt=0)
    """Seconds that one call may take, from connecting to the last byte."""

    @field_validator("provider")
    @classmethod
    def _known_provider(cls, name: str | None) -> str | None:
        if name is None or name in PROVIDERS:
            return name
        match = nearest(name, PROVIDERS)
        hint = f"Did you mean `{match}`? " if match else ""
        raise ValueError(
            f"`{name}` is no known provider. {hint}Choose from {', '.join(PROVIDERS)}, "
            "or give the server's `base_url` instead"
        )

    @field_validator("base_url")
    @classmethod
    def _plain_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.username or parts.password or parts.query or parts.fragment:
            raise ValueError("must hold no password and no query. Name a key with `api_key_env`")
        has_host = HOST.fullmatch(parts.hostname or "") and parts.port != 0
        if parts.scheme not in ("http", "https") or not has_host or re.search(r"[^!-~]", url):
            raise ValueError("must be a full address, such as http://localhost:8080/v1")
        if url.rstrip("/").endswith("/chat/completions"):
            raise ValueError("must end before /chat/completions")
        return url

    @field_validator("api_key_env")
    @classmethod
    def _name_and_not_key(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*|[A-Za-z_]\w{0,29}", name):
            raise ValueError("must be the name of a variable, such as MY_API_KEY, and not the key")
        return name

    @field_validator("params")
    @classmethod
    def _sendable_params(cls, params: dict[str, Any]) -> dict[str, Any]:
        for name in sorted(params.keys() & REFUSED_PARAMS):
            raise ValueError(f"remove `{name}`: {REFUSED_PARAMS[name]}")
        limits = [params[name] for name in LIMIT_PARAMS if params.get(name) is not None]
        if len(limits) > 1:
            raise ValueError("give `max_tokens` or `max_completion_tokens`, not both")
        if any(type(limit) is not int or not 0 < limit <= 1_000_000 for limit in limits):
            raise ValueError("the token limit must be a whole number from 1 to 1000000")
        temperature = params.get("temperature") or 0
        if type(temperature) not in (int, float) or temperature < 0:
            raise ValueError("`temperature` must be a number, 0 or more")
        try:
            plain: dict[str, Any] = json.loads(json.dumps(params, allow_nan=False))
            orjson.dumps(plain)
        except TypeError, ValueError:
            raise ValueError(
                "must hold only what JSON can: finite numbers, and dates in quotes"
            ) from None
        return plain

    @model_validator(mode="after")
    def _one_destination(self) -> Self:
        if not self.provider and not self.base_url:
            raise ValueError(f"give a `provider` ({', '.join(PROVIDERS)}) or a `base_url`")
        if self.provider == LOCAL:
            if self.base_url:
                raise ValueError(
                    "`provider: local` runs the model in this process. "
                    "For a server on this machine, give `base_url` alone"
                )
            if unknown := sorted(self.params.keys() - LOCAL_PARAMS):
                raise ValueError(
                    f"`provider: local` has no `{unknown[0]}`. "
                    f"Its `params` are {', '.join(sorted(LOCAL_PARAMS))}"
                )
        return self
