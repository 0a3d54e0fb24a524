"""What may be published of a model's line in study.yml."""

import re
from pathlib import PureWindowsPath
from typing import Any

from respondiff.config.models import Model

# Addresses are left out: they may hold a token or name a private host.
MODEL_KEYS = {"provider", "reasoning", "replicates", "sample"}

# Settings that bear on the answers. Any other may name a person, an account or a machine.
PUBLIC_PARAMS = {
    "temperature", "top_p", "top_k", "min_p", "top_a", "typical_p", "seed", "random_seed",
    "frequency_penalty", "presence_penalty", "repetition_penalty", "repeat_penalty",
    "max_tokens", "max_completion_tokens", "min_tokens", "stop", "logit_bias",
    "logprobs", "top_logprobs", "verbosity", "service_tier", "safe_prompt", "prompt_mode",
    "reasoning_effort", "enable_thinking", "thinking_budget", "think", "revision", "dtype",
}  # fmt: skip
# Settings that hold others, of which these are public.
PUBLIC_PARTS = {
    "reasoning": {"effort", "max_tokens", "enabled", "exclude"},
    "thinking": {"type", "budget_tokens"},
    "chat_template_kwargs": {"enable_thinking", "thinking", "reasoning_effort"},
    "response_format": {"type"},
    "provider": {"order", "only", "ignore", "quantizations", "allow_fallbacks"},
}


def public_settings(model: Model) -> dict[str, Any]:
    return {
        "model": _public_name(model.model),
        **model.model_dump(include=MODEL_KEYS),
        "params": _public_params(model.params),
    }


def _public_params(params: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in params.items() if name in PUBLIC_PARAMS} | {
        name: {part: value[part] for part in value if part in PUBLIC_PARTS[name]}
        for name, value in params.items()
        if name in PUBLIC_PARTS and isinstance(value, dict)
    }


def _public_name(name: str) -> str:
    """A name is `model` or `maker/model`. Anything longer is a path, and loses its folders."""
    is_name = re.fullmatch(r"\w[\w.-]*/[^/\\]+", name) and not name.endswith(".gguf")
    return name if is_name else PureWindowsPath(name).name
