"""What a model's tokens cost."""

import re
import time
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from genai_prices import Usage, calc_price

from respondiff.config.identity import provider_of
from respondiff.config.models import Model
from respondiff.config.providers import LOCAL

BATCH_DISCOUNT = 0.5
# For a price that the study gives, or that the list has only for the standard tier.
CACHE_WRITE_FACTOR = 1.25
PRIORITY_FACTOR = 2
PRIORITY_TIERS = ("priority", "fast")
PRICED_TIERS = ("auto", "default", "flex", *PRIORITY_TIERS)
# A provider answers a retired name with its successor, and bills that.
SUCCESSORS = {
    r"(x-ai/)?grok-4([-.]1)?-fast.*": r"\1grok-4.3",
    r"deepseek-(chat|reasoner)": "deepseek-flash",
}
SECONDS_PER_PERIOD = 1800  # Prices that go by the time of day change on the half hour.
PROBE_TOKENS = 1000


class Rates(NamedTuple):
    """USD per token."""

    input: float
    cached: float
    written: float
    output: float

    def cost(self, input: float, output: float, cached: float = 0, written: float = 0) -> float:
        """Of so many tokens. Those read from and written to the cache are part of the input."""
        fresh = input - cached - written
        return (
            fresh * self.input
            + cached * self.cached
            + written * self.written
            + output * self.output
        )

    def times(self, factor: float) -> Rates:
        return Rates(*(rate * factor for rate in self))


FREE = Rates(0, 0, 0, 0)


def current_rates(model: Model, served: str | None = None, tier: str | None = None) -> Rates | None:
    """For the model and tier that a reply names. None if unknown, which is never free."""
    rates = _rates(model, model.model, tier, 0)
    if rates and served and (substitute := _rates(model, served, tier, 0)):
        return _highest([rates, substitute])
    return rates


def highest_rates(model: Model) -> Rates | None:
    """The most that the model may charge in the next day."""
    periods = range(24 * 3600 // SECONDS_PER_PERIOD)
    known = [rates for ahead in periods if (rates := _rates(model, model.model, None, ahead))]
    return _highest(known) if known else None


def _highest(several: list[Rates]) -> Rates:
    return Rates(*map(max, zip(*several, strict=True)))


def _rates(model: Model, name: str, tier: str | None, periods_ahead: int) -> Rates | None:
    requested = model.params.get("service_tier") or "default"
    tier = tier or requested
    if price := model.price:
        given = Rates(price.input, price.input, price.input * CACHE_WRITE_FACTOR, price.output)
        is_upgraded = tier in PRIORITY_TIERS and requested not in PRIORITY_TIERS
        return given.times((PRIORITY_FACTOR if is_upgraded else 1) / 1e6)
    if model.provider == LOCAL:
        return FREE
    price_list = provider_of(model).price_list
    if not price_list or requested not in PRICED_TIERS:
        return None
    period = int(time.time()) // SECONDS_PER_PERIOD + periods_ahead
    standard = _listed_rates(price_list, name, "default", period)
    rates = _listed_rates(price_list, name, tier, period)
    if rates and tier in PRIORITY_TIERS and rates == standard:
        return rates.times(PRIORITY_FACTOR)
    return rates


@lru_cache(maxsize=4096)
def _listed_rates(price_list: str, name: str, tier: str, period: int) -> Rates | None:
    moment = datetime.fromtimestamp((period + 0.5) * SECONDS_PER_PERIOD, UTC)
    for retired, successor in SUCCESSORS.items():
        name = re.sub(f"^{retired}$", successor, name)

    def rate(*kinds: str) -> float:
        price = calc_price(
            Usage(**dict.fromkeys(kinds, PROBE_TOKENS)),
            name,
            provider_id=price_list,
            genai_request_timestamp=moment,
            price_context={"service_tier": tier},
        )
        return float(price.total_price) / PROBE_TOKENS

    try:
        rates = Rates(
            rate("input_tokens"),
            rate("input_tokens", "cache_read_tokens"),
            rate("input_tokens", "cache_write_tokens"),
            rate("output_tokens"),
        )
    except LookupError:
        return None
    # An entry with no prices is a gap in the list. Only the study can say that a model is free.
    return rates if rates != FREE else None


def dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0.00005 <= amount < 0.1 else f"${amount:,.2f}"


def dollar_range(low: float, high: float) -> str:
    return " to ".join(dict.fromkeys((dollars(low), dollars(high))))
