"""What one target's calls may cost before they are sent, and did cost afterwards."""

from dataclasses import dataclass
from functools import cached_property

import orjson

from respondiff.asking.calls import Reply, Request
from respondiff.asking.spending.prices import BATCH_DISCOUNT, current_rates
from respondiff.asking.targets import Target

CHAT_TEMPLATE_TOKENS = 256  # Room for what a server wraps around the messages.


@dataclass
class Meter:
    """Some servers bill beyond the token limit or the price list, so it remembers the worst."""

    target: Target
    dearest_call: float = 0
    most_output_tokens: int = 0
    has_read_a_bill: bool = False
    """In this run."""

    def worst_cost(self, request: Request, is_batch: bool = False) -> float:
        rates = self.target.highest_rates
        if rates is None or self.target.is_free:
            return 0
        # No token is shorter than a byte.
        text = f"{request.system_message or ''}{request.user_message}"
        input_tokens = len(text.encode()) + self._overhead_tokens
        output_tokens = max(request.token_limit or 0, self.most_output_tokens)
        cost = max(rates.cost(input_tokens, output_tokens, written=input_tokens), self.dearest_call)
        return cost * _share(is_batch)

    def price(self, reply: Reply, is_batch: bool = False) -> None:
        """Fill in what a reply cost, unless the server said so itself."""
        if reply.cost_usd is None:
            reply.cost_usd = self._cost(reply, is_batch)
        self.remember((reply.cost_usd or 0) / _share(is_batch), reply.output_tokens or 0)
        self.has_read_a_bill |= reply.error is None

    def remember(self, cost: float, output_tokens: int) -> None:
        self.dearest_call = max(self.dearest_call, cost)
        self.most_output_tokens = max(self.most_output_tokens, output_tokens)

    def _cost(self, reply: Reply, is_batch: bool) -> float | None:
        if self.target.is_free:
            return 0
        tier = "default" if is_batch else reply.service_tier
        rates = current_rates(self.target.model, reply.served_model, tier)
        if not rates or not reply.input_tokens or reply.output_tokens is None:
            return None
        cached, written = reply.cached_tokens or 0, reply.cache_write_tokens or 0
        return rates.cost(reply.input_tokens, reply.output_tokens, cached, written) * _share(
            is_batch
        )

    @cached_property
    def _overhead_tokens(self) -> int:
        # Settings such as a response schema are billed as input.
        return CHAT_TEMPLATE_TOKENS + len(orjson.dumps(self.target.settings))


def _share(is_batch: bool) -> float:
    return BATCH_DISCOUNT if is_batch else 1
