"""The places that a study's requests go to: its models, its annotators and its tracing service."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import orjson

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.identity import chosen_settings, provider_of, token_limit
from respondiff.asking.prices import BATCH_DISCOUNT, FREE, Rates, current_rates, highest_rates
from respondiff.asking.providers import LOCAL, provider_at
from respondiff.config.models import Model, Price
from respondiff.workspace import STUDY_FILE, Study

TRACE = "corpus.olmotrace"
MOST_TRACES_PER_SECOND = 4  # The public service admits 5, and others use it too.
CHAT_TEMPLATE_TOKENS = 256  # Room for what a server wraps around the messages.


@dataclass(eq=False)
class Target:
    study: Study
    key: str
    """Its place in study.yml, such as `models.gpt`."""
    model: Model
    most_output_tokens: int = 0
    """The most that a reply was billed for. Some servers bill reasoning beyond the limit."""

    def __str__(self) -> str:
        return f"{self.study.name}: {self.key}"

    @property
    def place(self) -> str:
        return f"{self.key} in {self.study.folder / STUDY_FILE}"

    @property
    def is_local(self) -> bool:
        return self.model.provider == LOCAL

    @property
    def is_free(self) -> bool:
        return self.highest_rates == FREE

    @property
    def has_batch_api(self) -> bool:
        """A server that is known only by its address gets the benefit of the doubt."""
        provider = self.model.provider or provider_at(self.base_url)
        return self.key != TRACE and provider in ("openai", None)

    @property
    def is_loopback(self) -> bool:
        return urlsplit(self.base_url).hostname in ("localhost", "127.0.0.1", "::1")

    @property
    def seconds_between_calls(self) -> float:
        corpus = self.study.config.corpus
        if self.key != TRACE or not corpus or not corpus.olmotrace:
            return 0
        rate = corpus.olmotrace.requests_per_second
        return 1 / (rate if self.is_loopback else min(rate, MOST_TRACES_PER_SECOND))

    @cached_property
    def base_url(self) -> str:
        return (self.model.base_url or provider_of(self.model).base_url or "").rstrip("/")

    @cached_property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc or "this machine"

    @cached_property
    def token_limit(self) -> int | None:
        return None if self.key == TRACE else token_limit(self.model)

    @cached_property
    def highest_rates(self) -> Rates | None:
        return highest_rates(self.model)

    @cached_property
    def settings(self) -> dict[str, Any]:
        """A call's body, apart from its messages."""
        provider, chosen = provider_of(self.model), chosen_settings(self.model)
        settings = provider.defaults | chosen
        for name, default in provider.defaults.items():
            if isinstance(default, dict) and isinstance(chosen.get(name), dict):
                settings[name] = default | chosen[name]
        limit_field = provider.limit_field
        if provider.base_url is None and self.model.params.get("max_completion_tokens"):
            limit_field = "max_completion_tokens"
        return {"model": self.model.model, limit_field: self.token_limit} | settings

    def worst_cost(self, request: Request, is_batch: bool = False) -> float:
        """What a call can cost at most: no token is shorter than a byte."""
        if self.highest_rates is None:
            return 0
        text = f"{request.system_message or ''}{request.user_message}"
        input_tokens = len(text.encode()) + self._overhead_tokens
        output_tokens = max(self.token_limit or 0, self.most_output_tokens)
        cost = self.highest_rates.cost(input_tokens, output_tokens)
        return cost * BATCH_DISCOUNT if is_batch else cost

    def price(self, reply: Reply, is_batch: bool = False) -> None:
        """Fill in what a reply cost, unless the server said so itself."""
        self.most_output_tokens = max(self.most_output_tokens, reply.output_tokens or 0)
        if reply.cost_usd is not None:
            return
        if self.is_free:
            reply.cost_usd = 0
        elif (
            (rates := current_rates(self.model))
            and reply.input_tokens
            and reply.output_tokens is not None
        ):
            cost = rates.cost(reply.input_tokens, reply.output_tokens, reply.cached_tokens or 0)
            reply.cost_usd = cost * BATCH_DISCOUNT if is_batch else cost

    def record(self, request: Request, reply: Reply, is_batch: bool = False) -> dict[str, Any]:
        """A call as the journal keeps it."""
        return {
            "request_id": request.request_id,
            "kind": request.kind,
            "arm": request.arm,
            "respondent_id": request.respondent_id,
            "replicate": request.replicate,
            "prompt_id": request.prompt_id,
            "served_model": reply.served_model,
            "content": reply.content,
            "reasoning": reply.reasoning,
            "refusal": reply.refusal,
            "finish_reason": reply.finish_reason,
            "error": reply.error,
            "is_permanent": reply.fault is Fault.PERMANENT or None,
            "token_limit": self.token_limit,
            "input_tokens": reply.input_tokens,
            "cached_tokens": reply.cached_tokens,
            "output_tokens": reply.output_tokens,
            "reasoning_tokens": reply.reasoning_tokens,
            "cost_usd": reply.cost_usd,
            "is_batch": is_batch or None,
        }

    @cached_property
    def _overhead_tokens(self) -> int:
        # Settings such as a response schema are billed as input.
        return CHAT_TEMPLATE_TOKENS + len(orjson.dumps(self.settings))


def targets_of(study: Study) -> list[Target]:
    config = study.config
    models = {f"models.{key}": model for key, model in config.models.items()}
    models |= {f"annotators.{key}": model for key, model in config.annotators.items()}
    if config.corpus and (service := config.corpus.olmotrace):
        free = Price(input=0, output=0)
        models[TRACE] = Model.model_construct(
            model=service.index, base_url=service.base_url, price=free, timeout=120
        )
    return [Target(study, key, model) for key, model in models.items()]
