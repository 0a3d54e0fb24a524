"""Holds one run of `ask` within its caps."""

import asyncio

from respondiff.asking.options import AskOptions


class Allowance:
    """A call is reserved at its worst cost before it is sent, and settled when it returns."""

    def __init__(self, options: AskOptions) -> None:
        self._options = options
        self.calls = 0
        self.spent = 0.0
        self.assumed = 0.0
        """The part of `spent` that stands for calls whose cost never became known."""
        self.unaffordable: float | None = None
        """The reservation for the last call that the budget could not cover."""
        self._reserved = 0.0
        self._settled: asyncio.Event | None = None
        self.in_flight = 0

    @property
    def calls_left(self) -> int | None:
        cap = self._options.max_calls
        return None if cap is None else cap - self.calls

    def try_reserve(self, worst_cost: float) -> bool:
        if not self._has_room(worst_cost):
            return False
        self.calls += 1
        self.in_flight += 1
        self._reserved += worst_cost
        return True

    async def wait_for_room(self, worst_cost: float) -> bool:
        """Wait for calls in flight to free some of the budget. False if they never can."""
        while not self._has_room(worst_cost):
            if self.calls_left == 0 or not self._fits(worst_cost):
                return False
            self._settled = self._settled or asyncio.Event()
            await self._settled.wait()
        return True

    def settle(self, worst_cost: float, cost: float | None, calls: int = 1) -> None:
        """A cost of None is unknown, and counts as the worst."""
        self.in_flight -= calls
        self._reserved = self._reserved - worst_cost if self.in_flight else 0
        self.spent += worst_cost if cost is None else cost
        self.assumed += worst_cost if cost is None else 0
        if self._settled:
            self._settled.set()
            self._settled = None

    def release(self, worst_cost: float, calls: int = 1) -> None:
        """Take back the reservation of calls that were not made after all."""
        self.calls -= calls
        self.settle(worst_cost, 0, calls)

    def _has_room(self, worst_cost: float) -> bool:
        if worst_cost and not self._fits(self._reserved + worst_cost):
            self.unaffordable = worst_cost
            return False
        return self.calls_left != 0

    def _fits(self, cost: float) -> bool:
        return self._options.budget is None or self.spent + cost <= self._options.budget
