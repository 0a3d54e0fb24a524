"""Whether a model thinks before it answers, as far as its entry in study.yml tells."""

import re

from respondiff.config.identity import chosen_settings
from respondiff.config.models import Model
from respondiff.config.providers import LOCAL

# Families that think unless told not to. Any other shows it in its replies: see int_models.
THINKS_BY_DEFAULT = re.compile(
    r"""
    gpt-5(-mini|-nano|-pro|-\d{4}|$) | gpt-5\.[5-9] | gpt-[6-9] | gpt-oss | o[134](-|$)
    | grok-(3-mini|[4-9]) | gemini-(2\.5-(pro|flash$)|[3-9]) | qwen3(\.\d)?([:-]\d|$) | qwq
    | deepseek-(r1|reasoner) | magistral | .*[-:](think|thinking|reasoning)\b
    """,
    re.VERBOSE,
)
NEVER_THINKS = re.compile(r"non-reasoning|instruct|-chat|no-?think")


def thinks(model: Model) -> bool | None:
    """None where only its replies can tell."""
    if model.reasoning == "native" or model.provider == LOCAL:
        return model.reasoning == "native"
    is_switched_on = _switch(model)
    if is_switched_on is not None:
        return is_switched_on or None
    name = model.model.lower().rpartition("/")[2]
    return True if THINKS_BY_DEFAULT.match(name) and not NEVER_THINKS.search(name) else None


def _switch(model: Model) -> bool | None:
    """Each server has its own way to turn thinking on or off."""
    match chosen_settings(model):
        case {"reasoning_effort": str(effort)} | {"reasoning": {"effort": str(effort)}}:
            return effort != "none"
        case {"thinking": {"type": str(state)}}:
            return state != "disabled"
        case {"reasoning": {"enabled": bool(is_on)}} | {
            "chat_template_kwargs": {"enable_thinking": bool(is_on)}
        }:
            return is_on
    return None
