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
    by_model: dict[str, Settings] = field(default_factory=dict)
    """Further defaults, for the models whose name matches the pattern."""
    owned_by: str | None = None
    """How the server names itself in its list of models."""
    price_list: str | None = None
    """Its name in genai-prices."""
    has_batch_api: bool = False
    notice: str | None = None
    """What a researcher must know of it, and respondiff cannot set."""


_NO_THINKING = {"thinking": {"type": "disabled"}}
_WHOLE_DISTRIBUTION = {"temperature": 1, "top_p": 1, "top_k": 0, "min_p": 0}

PROVIDERS = {
    "openai": Provider(
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        "max_completion_tokens",
        # These would write each whole prompt to the cache, at a surcharge, and never read it.
        by_model={r"gpt-(5\.[6-9]|[6-9])": {"prompt_cache_options": {"mode": "explicit"}}},
        price_list="openai",
        has_batch_api=True,
    ),
    "deepseek": Provider(
        "https://api.deepseek.com",
        "DEEPSEEK_API_KEY",
        by_reasoning={
            "none": _NO_THINKING,
            "cot": _NO_THINKING,
            "native": {"thinking": {"type": "enabled"}},
        },
        price_list="deepseek",
    ),
    "xai": Provider(
        "https://api.x.ai/v1", "XAI_API_KEY", "max_completion_tokens", price_list="x-ai"
    ),
    "openrouter": Provider(
        "https://openrouter.ai/api/v1",
        "OPENROUTER_API_KEY",
        # Otherwise a host may drop the study's settings, or keep the respondents' profiles.
        defaults={"provider": {"require_parameters": True, "data_collection": "deny"}},
        by_reasoning={"native": {"reasoning": {"enabled": True}}},
        price_list="openrouter",
    ),
    "ollama": Provider(
        "http://localhost:11434/v1",
        notice="Ollama draws from its 40 likeliest tokens (top_k 40), which can cut the tails of "
        "an answer distribution, and ignores `top_k` in `params`. To lift that, create the model "
        "from a Modelfile with `PARAMETER top_k 0`.",
    ),
    "vllm": Provider("http://localhost:8000/v1", defaults=_WHOLE_DISTRIBUTION, owned_by="vllm"),
    "llama-server": Provider(
        "http://localhost:8080/v1", defaults=_WHOLE_DISTRIBUTION, owned_by="llamacpp"
    ),
    LOCAL: Provider(by_reasoning={mode: {"reasoning": mode} for mode in ("cot", "native")}),
}

# A server that is known only by its address gets the benefit of the doubt.
UNKNOWN = Provider(has_batch_api=True)


def provider_at(url: str) -> str | None:
    """The provider whose usual address this is."""
    bare = url.rstrip("/").removesuffix("/v1")
    for name, provider in PROVIDERS.items():
        if provider.base_url and provider.base_url.removesuffix("/v1") == bare:
            return name
    return None
