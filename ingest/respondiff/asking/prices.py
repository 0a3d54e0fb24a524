"""What a model's tokens cost."""

import time
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from genai_prices import Usage, calc_price

from respondiff.asking.providers import LOCAL, provider_at
from respondiff.config.models import Model

BATCH_DISCOUNT = 0.5
PRICE_LIST_NAMES = {
    "openai": "openai",
    "deepseek": "deepseek",
    "xai": "x-ai",
    "openrouter": "openrouter",
}
SECONDS_PER_PERIOD = 1800  # Prices that go by the time of day change on the half hour.
PROBE_TOKENS = 1000


class Rates(NamedTuple):
    """USD per token."""

    input: float
    cached: float
    output: float

    def cost(self, input_tokens: float, output_tokens: float, cached_tokens: float = 0) -> float:
        fresh_tokens = input_tokens - cached_tokens
        return fresh_tokens * self.input + cached_tokens * self.cached + output_tokens * self.output


FREE = Rates(0, 0, 0)


def current_rates(model: Model) -> Rates | None:
    """None if the price is unknown, which is never the same as free."""
    return _rates(model, 0, "input_tokens")


def highest_rates(model: Model) -> Rates | None:
    """The most that the model may charge in the next day, cache writes included."""
    periods = range(24 * 3600 // SECONDS_PER_PERIOD)
    known = [rates for ahead in periods if (rates := _rates(model, ahead, "cache_write_tokens"))]
    return Rates(*map(max, zip(*known, strict=True))) if known else None


def _rates(model: Model, periods_ahead: int, input_kind: str) -> Rates | None:
    if model.price:
        return Rates(model.price.input / 1e6, model.price.input / 1e6, model.price.output / 1e6)
    if model.provider == LOCAL:
        return FREE
    provider = PRICE_LIST_NAMES.get(model.provider or provider_at(model.base_url or "") or "")
    # The price list holds the standard tier only, and others can cost more.
    if not provider or model.params.get("service_tier") not in (None, "auto", "default", "flex"):
        return None
    period = int(time.time()) // SECONDS_PER_PERIOD + periods_ahead
    return _listed_rates(provider, model.model, period, input_kind)


@lru_cache(maxsize=4096)
def _listed_rates(provider: str, name: str, period: int, input_kind: str) -> Rates | None:
    moment = datetime.fromtimestamp((period + 0.5) * SECONDS_PER_PERIOD, UTC)

    def rate(*kinds: str) -> float:
        usage = Usage(**dict.fromkeys(kinds, PROBE_TOKENS))
        price = calc_price(usage, name, provider_id=provider, genai_request_timestamp=moment)
        return float(price.total_price) / PROBE_TOKENS

    try:
        rates = Rates(
            max(rate("input_tokens"), rate("input_tokens", input_kind)),
            rate("input_tokens", "cache_read_tokens"),
            rate("output_tokens"),
        )
    except LookupError:
        return None
    # An entry with no prices is a gap in the list. Only the study can say that a model is free.
    return rates if rates != FREE else None
