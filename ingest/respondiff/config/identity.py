"""What makes two calls the same call.

Every request_id hashes this text, so a change to it makes users buy their replies again.
"""

import json
from typing import Any

from respondiff.config.corpus import OlmoTrace
from respondiff.config.models import LIMIT_PARAMS, Model
from respondiff.config.providers import LOCAL, PROVIDERS, UNKNOWN, Provider, Settings, provider_at

DEFAULT_TOKEN_LIMITS = {"none": 256, "cot": 1024, "native": 8192}
LOCAL_TOKEN_LIMITS = {"none": 96, "cot": 96, "native": 1024}

# These change how a call is billed, cached or logged, never what the model says.
BOOKKEEPING_PARAMS = {
    "cache_prompt",
    "metadata",
    "prompt_cache_key",
    "prompt_cache_retention",
    "safety_identifier",
    "service_tier",
    "store",
    "user",
}

# Any other server is known by its address, so a new provider makes no `base_url` study stale.
NAMED_IN_IDS = {"openai", "deepseek", "xai", "openrouter", "ollama", "vllm", "llama-server"}

TRACE_SETTINGS = {
    # The service's default of 10 drops any phrase that is common in the corpus.
    "maximumFrequency": 1_000_000,
    "maximumDocumentsPerSpan": 10,
}


def model_identity(model: Model) -> str:
    """Canonical text of the endpoint, the model and its sampling settings."""
    settings = {k: v for k, v in chosen_settings(model).items() if k not in BOOKKEEPING_PARAMS}
    address = model.moved_from or model.base_url or provider_of(model).base_url or LOCAL
    name = provider_at(address)
    endpoint = name if name and name in NAMED_IN_IDS else address.rstrip("/")
    return _canonical_text(endpoint, model.model, settings)


def trace_identity(olmotrace: OlmoTrace) -> str:
    """Canonical text of the tracing service, its index and the search settings."""
    return _canonical_text(olmotrace.base_url.rstrip("/"), olmotrace.index, TRACE_SETTINGS)


def token_limit(model: Model, is_thinking: bool = False) -> int:
    """The most tokens that one reply may take, hidden reasoning included."""
    defaults = LOCAL_TOKEN_LIMITS if model.provider == LOCAL else DEFAULT_TOKEN_LIMITS
    chosen = (model.params[name] for name in LIMIT_PARAMS if model.params.get(name))
    return int(next(chosen, defaults["native" if is_thinking else model.reasoning]))


def provider_of(model: Model) -> Provider:
    name = model.provider or provider_at(model.base_url or "")
    return PROVIDERS[name] if name else UNKNOWN


def chosen_settings(model: Model) -> Settings:
    """What the study asks of the model, apart from the token limit."""
    params = {k: v for k, v in model.params.items() if v is not None and k not in LIMIT_PARAMS}
    return provider_of(model).by_reasoning.get(model.reasoning, {}) | params


def _canonical_text(endpoint: str, model: str, settings: Settings) -> str:
    identity = {"endpoint": endpoint, "model": model, "settings": _canonical(settings)}
    return json.dumps(identity, sort_keys=True, separators=(",", ":"))


def _canonical(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _canonical(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_canonical(each) for each in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value
