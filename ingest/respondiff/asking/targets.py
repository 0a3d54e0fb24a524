"""The places that a study's requests go to: its models, its annotators and its tracing service."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.spending.prices import FREE, Rates, highest_rates
from respondiff.config.identity import chosen_settings, model_identity, provider_of, token_limit
from respondiff.config.models import Model, Price
from respondiff.config.providers import LOCAL
from respondiff.workspace import STUDY_FILE, Study

TRACE = "corpus.olmotrace"
MOST_TRACES_PER_SECOND = 4  # The public service admits 5, and others use it too.


@dataclass(eq=False)
class Target:
    study: Study
    key: str
    """Its place in study.yml, such as `models.gpt`."""
    model: Model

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
        return self.key != TRACE and provider_of(self.model).has_batch_api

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
    def identity(self) -> str | None:
        return None if self.key == TRACE else model_identity(self.model)

    @cached_property
    def highest_rates(self) -> Rates | None:
        return highest_rates(self.model)

    @cached_property
    def settings(self) -> dict[str, Any]:
        """A call's body, apart from its messages and its token limit."""
        provider, chosen = provider_of(self.model), chosen_settings(self.model)
        defaults = dict(provider.defaults)
        for pattern, further in provider.by_model.items():
            if re.match(pattern, self.model.model):
                defaults |= further
        settings = defaults | chosen
        for name, default in defaults.items():
            if isinstance(default, dict) and isinstance(chosen.get(name), dict):
                settings[name] = default | chosen[name]
        return {"model": self.model.model} | settings

    def body(self, request: Request) -> dict[str, Any]:
        return self.settings | {
            self._limit_field: request.token_limit,
            "messages": request.messages,
        }

    def could_think_longer(self, request: Request) -> bool:
        """Whether the plan would raise this request's limit, if the model were seen to think."""
        longer = token_limit(self.model, is_thinking=True)
        return not self.is_local and (request.token_limit or longer) < longer

    def record(self, request: Request, reply: Reply, status: str, is_batch: bool) -> dict[str, Any]:
        """A call as the journal keeps it."""
        return {
            "request_id": request.request_id,
            "kind": request.kind,
            "arm": request.arm,
            "respondent_id": request.respondent_id,
            "replicate": request.replicate,
            "prompt_id": request.prompt_id,
            "identity": self.identity,
            "served_model": reply.served_model,
            "content": reply.content,
            "reasoning": reply.reasoning,
            "refusal": reply.refusal,
            "finish_reason": reply.finish_reason,
            "error": reply.error,
            "is_permanent": reply.fault is Fault.REJECTED or None,
            "read_as": status,
            "token_limit": request.token_limit,
            "input_tokens": reply.input_tokens,
            "cached_tokens": reply.cached_tokens,
            "output_tokens": reply.output_tokens,
            "reasoning_tokens": reply.reasoning_tokens,
            "cost_usd": reply.cost_usd,
            "is_batch": is_batch or None,
            "response": reply.response,
        }

    @cached_property
    def _limit_field(self) -> str:
        provider = provider_of(self.model)
        if provider.base_url is None and self.model.params.get("max_completion_tokens"):
            return "max_completion_tokens"
        return provider.limit_field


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
