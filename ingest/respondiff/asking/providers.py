"""What differs between servers, as data."""

from dataclasses import dataclass, field
from typing import Any

Settings = dict[str, Any]

LOCAL = "local"


@dataclass(frozen=True)
class Provider:
    base_url: str | None = None
    key_variable: str | None = None
    """Holds the provider's own key, which by default goes to `base_url` and nowhere else."""
    limit_field: str = "max_tokens"
    defaults: Settings = field(default_factory=dict)
    """Sent unless the study sets them. They are no part of a request's identity."""
    by_reasoning: dict[str, Settings] = field(default_factory=dict)
    """What makes the server honour a model's `reasoning`. These are part of the identity."""
    owned_by: str | None = None
    """How the server names itself in its list of models."""


_NO_THINKING = {"thinking": {"type": "disabled"}}
_WHOLE_DISTRIBUTION = {"temperature": 1, "top_p": 1, "top_k": 0, "min_p": 0}

PROVIDERS = {
    "openai": Provider("https://api.openai.com/v1", "OPENAI_API_KEY", "max_completion_tokens"),
    "deepseek": Provider(
        "https://api.deepseek.com",
        "DEEPSEEK_API_KEY",
        by_reasoning={
            "none": _NO_THINKING,
            "cot": _NO_THINKING,
            "native": {"thinking": {"type": "enabled"}},
        },
    ),
    "xai": Provider("https://api.x.ai/v1", "XAI_API_KEY", "max_completion_tokens"),
    "openrouter": Provider(
        "https://openrouter.ai/api/v1",
        "OPENROUTER_API_KEY",
        # Otherwise a host may drop the study's settings, or keep the respondents' profiles.
        defaults={"provider": {"require_parameters": True, "data_collection": "deny"}},
        by_reasoning={"native": {"reasoning": {"enabled": True}}},
    ),
    "ollama": Provider("http://localhost:11434/v1"),
    "vllm": Provider("http://localhost:8000/v1", defaults=_WHOLE_DISTRIBUTION, owned_by="vllm"),
    "llama-server": Provider(
        "http://localhost:8080/v1", defaults=_WHOLE_DISTRIBUTION, owned_by="llamacpp"
    ),
    LOCAL: Provider(by_reasoning={mode: {"reasoning": mode} for mode in ("cot", "native")}),
}


def provider_at(url: str) -> str | None:
    """The provider whose usual address this is."""
    bare = url.rstrip("/").removesuffix("/v1")
    for name, provider in PROVIDERS.items():
        if provider.base_url and provider.base_url.removesuffix("/v1") == bare:
            return name
    return None
