"""Answers a group of requests with a local model."""

import json
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.sending.local.network import Network
from respondiff.asking.sending.local.tree import ROOT, TokenTree
from respondiff.config.identity import token_limit
from respondiff.config.models import Model

NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")
# Left to open its reasoning alone, a small model often writes a bare number there.
OPENING_WORDS = {"survey": "This respondent is"}


@dataclass
class Draft:
    """A reply in the making."""

    request: Request
    rng: random.Random
    input_tokens: int
    is_reasoning: bool
    node: int
    """Where the reply stands in the tree, short of `next_tokens`."""
    next_tokens: list[int]
    written: list[int] = field(default_factory=list)
    is_finished: bool = False


class LocalModel:
    def __init__(self, model: Model, folder: Path) -> None:
        self._model = model
        self._network = Network(model, folder)
        self._limit = token_limit(model)
        temperature = model.params.get("temperature")
        self._temperature = 1.0 if temperature is None else float(temperature)

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        """The requests run together, so that what their prompts share is computed once."""
        tree = TokenTree(self._network.module)
        replies: dict[str, Reply] = {}
        drafts = []
        for request in requests:
            tokens = self._network.prompt_tokens(request)
            needed = len(tokens) + (self._limit if self._writes(request) else 0)
            if needed > self._network.context:
                error = f"needs {needed} tokens, and the model takes {self._network.context}"
                replies[request.request_id] = Reply(error=error, fault=Fault.REJECTED, cost_usd=0)
            else:
                drafts.append(self._start(tree, request, tokens))

        self._write(tree, [draft for draft in drafts if self._writes(draft.request)])
        choosing = [draft for draft in drafts if self._chooses(draft.request)]
        for draft, odds in zip(choosing, self._option_odds(tree, choosing), strict=True):
            option = (draft.request.options or [])[self._draw(odds, draft.rng)]
            replies[draft.request.request_id] = self._reply(draft, option)
        for draft in drafts:
            if not self._chooses(draft.request):
                replies[draft.request.request_id] = self._reply(draft, None)
        return [replies[request.request_id] for request in requests]

    def _chooses(self, request: Request) -> bool:
        return bool(request.options) and self._model.reasoning != "native"

    def _writes(self, request: Request) -> bool:
        return not self._chooses(request) or self._model.reasoning == "cot"

    def _start(self, tree: TokenTree, request: Request, tokens: list[int]) -> Draft:
        is_reasoning = self._chooses(request) and self._writes(request)
        opening = '{"reasoning": "' + OPENING_WORDS.get(request.kind, "")
        opened = tokens + (self._network.encode(opening) if is_reasoning else [])
        rng = random.Random(f"{request.request_id}/{request.attempts}")
        node = tree.extend(ROOT, opened[:-1])
        return Draft(request, rng, len(tokens), is_reasoning, node, opened[-1:])

    def _write(self, tree: TokenTree, drafts: list[Draft]) -> None:
        """Generate text for all drafts in step, a token at a time."""
        while drafts := [d for d in drafts if not d.is_finished and len(d.written) < self._limit]:
            for draft in drafts:
                draft.node, draft.next_tokens = tree.extend(draft.node, draft.next_tokens), []
            logits = tree.next_token_logits([draft.node for draft in drafts])
            for draft, row in zip(drafts, logits, strict=True):
                self._append(draft, self._draw(row, draft.rng))

    def _append(self, draft: Draft, token: int) -> None:
        text = self._network.decode([token])
        if token in self._network.end_tokens:
            draft.is_finished = True
        elif draft.is_reasoning and '"' in text:
            draft.next_tokens = self._network.encode(text.partition('"')[0])
            draft.is_finished = True
        else:
            draft.next_tokens = [token]
            # Past half its room, reasoning ends with its sentence rather than be cut short.
            is_long = draft.is_reasoning and 2 * len(draft.written) >= self._limit
            draft.is_finished = is_long and text.endswith((".", "!", "?"))
        draft.written += draft.next_tokens

    def _option_odds(self, tree: TokenTree, drafts: list[Draft]) -> list[torch.Tensor]:
        """For each draft, the log probability that its answer is each option, up to a constant."""
        steps = [self._option_steps(tree, draft) for draft in drafts]
        nodes = sorted({node for options in steps for option in options for node, _, _ in option})
        if not nodes:
            return [torch.zeros(len(options)) for options in steps]
        rows = dict(zip(nodes, tree.next_token_logits(nodes).log_softmax(-1), strict=True))

        def log_chance(node: int, tokens: list[int], is_taken: bool) -> float:
            chance = rows[node][tokens].double().logsumexp(0)
            return float(chance if is_taken else torch.log1p(-chance.exp().clamp(max=1 - 1e-12)))

        return [
            torch.tensor([sum(log_chance(*step) for step in option) for option in options])
            for options in steps
        ]

    def _option_steps(
        self, tree: TokenTree, draft: Draft
    ) -> list[list[tuple[int, list[int], bool]]]:
        """For each option: after which node which tokens must follow, or must not."""
        lead = '", "answer": ' if draft.is_reasoning else '{"answer": '
        # Lead and option are encoded as one, since a token such as " -" may span both.
        spellings = [self._network.encode(lead + _as_json(o)) for o in draft.request.options or []]
        shared = _shared_length(spellings)
        fork = tree.extend(draft.node, draft.next_tokens + spellings[0][:shared])
        endings = [spelling[shared:] for spelling in spellings]
        options = []
        for ending in endings:
            steps = [(tree.extend(fork, ending[:n]), [t], True) for n, t in enumerate(ending)]
            size = len(ending)
            # "1" is the answer only if it does not go on to be "10".
            if longer := {e[size] for e in endings if len(e) > size and e[:size] == ending}:
                steps.append((tree.extend(fork, ending), sorted(longer), False))
            options.append(steps)
        return options

    def _draw(self, logits: torch.Tensor, rng: random.Random) -> int:
        if self._temperature == 0:
            return int(logits.argmax())
        totals = (logits.double() / self._temperature).softmax(-1).cumsum(-1)
        return int(torch.searchsorted(totals, rng.random() * totals[-1]))

    def _reply(self, draft: Draft, option: str | None) -> Reply:
        content = self._network.decode(draft.written)
        if option is not None and draft.is_reasoning:
            reasoning = OPENING_WORDS.get(draft.request.kind, "") + content
            quoted = json.dumps(reasoning.strip(), ensure_ascii=False)
            content = f'{{"reasoning": {quoted}, "answer": {_as_json(option)}}}'
        elif option is not None:
            content = f'{{"answer": {_as_json(option)}}}'
        return Reply(
            served_model=self._model.model,
            content=content,
            finish_reason="stop" if option is not None or draft.is_finished else "length",
            input_tokens=draft.input_tokens,
            output_tokens=len(self._network.encode(content)),
            cost_usd=0,
        )


def _as_json(option: str) -> str:
    return option if NUMBER.fullmatch(option) else json.dumps(option, ensure_ascii=False)


def _shared_length(sequences: list[list[int]]) -> int:
    columns = enumerate(zip(*sequences, strict=False))
    return next((n for n, column in columns if len(set(column)) > 1), min(map(len, sequences)))
