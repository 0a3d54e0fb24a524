"""Sends one target's requests, several at a time, and deals with their faults."""

import asyncio
import random
import time
from collections.abc import Iterator

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.run import Run
from respondiff.asking.sending.endpoints import ChatEndpoint, Endpoint, TraceEndpoint
from respondiff.asking.sending.pacing import wait_for
from respondiff.asking.targets import TRACE, Target

TRIES = 4
BILLED_TRIES = 2
FIRST_BACKOFF = 0.5
PATIENCE_SECONDS = 600
FAILURES_OF_AN_OUTAGE = 5


async def send_directly(run: Run, target: Target, requests: Iterator[Request]) -> None:
    endpoint = (TraceEndpoint if target.key == TRACE else ChatEndpoint)(target, run.key(target))
    try:
        async with asyncio.TaskGroup() as tasks:
            Workers(run, target, endpoint, requests, tasks).hire()
    finally:
        await endpoint.close()


class Workers:
    """They share one stream of requests. There are more of them once the first replies are in."""

    def __init__(
        self,
        run: Run,
        target: Target,
        endpoint: Endpoint,
        requests: Iterator[Request],
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._run = run
        self._target = target
        self._endpoint = endpoint
        self._requests = requests
        self._tasks = tasks
        self._pacer = run.pacer(target)
        self._hired = 0
        self._has_succeeded = False
        self._failures_in_a_row = 0

    def hire(self) -> None:
        concurrency = self._run.options.concurrency
        while self._hired < min(concurrency, self._run.most_in_flight(self._target) or concurrency):
            self._hired += 1
            self._tasks.create_task(self._work())

    async def _work(self) -> None:
        for request in self._requests:
            if not await self._resolve(request):
                return
            self._run.advance()
            self.hire()

    async def _resolve(self, request: Request) -> bool:
        """Call until the request is answered or given up. False if no more may be sent."""
        tries = 0
        while reply := await self._call(request):
            tries += reply.fault is Fault.TRANSIENT
            if reply.fault is None:
                return True
            if reply.fault is Fault.REJECTED or tries >= (
                BILLED_TRIES if reply.was_generated else TRIES
            ):
                self._give_up(request, reply)
                return True
            if reply.fault is Fault.TRANSIENT and reply.retry_after is None:
                backoff = FIRST_BACKOFF * 2 ** (tries - 1) * random.uniform(0.75, 1)
                await wait_for(self._run.stopping, backoff)
        return False

    async def _call(self, request: Request) -> Reply | None:
        """None if a cap or a stop has come first."""
        run, target = self._run, self._target
        # The budget is taken only once the pacer allows, or a paused provider could hold it all.
        while (
            run.is_open(target)
            and await run.allowance.wait_for_room(run.meter(target).worst_cost(request))
            and await self._pacer.enter()
        ):
            try:
                worst_cost = run.meter(target).worst_cost(request)
                if run.is_open(target) and run.allowance.try_reserve(worst_cost):
                    sent_at, sequence = time.monotonic(), run.journal(target.study).next_sequence()
                    reply = await self._endpoint.send(request)
                    run.record(target, request, reply, sequence)
                    run.allowance.settle(worst_cost, reply.cost_usd)
                    self._react(reply, sent_at)
                    return reply
            finally:
                self._pacer.leave()
        return None

    def _react(self, reply: Reply, sent_at: float) -> None:
        run, target = self._run, self._target
        if reply.fault is None:
            self._has_succeeded, self._failures_in_a_row = True, 0
            self._pacer.speed_up()
        elif reply.fault is Fault.ACCOUNT:
            run.halt_account(target, reply.error)
        elif reply.fault is Fault.MODEL:
            mend = f"Check the model's name and address under {target.place}."
            run.halt(target, f"{target.host} said: {reply.error}\n{mend}")
        elif reply.fault is not Fault.REJECTED and (
            reply.fault is Fault.RATE_LIMIT or reply.retry_after is not None or self._is_outage
        ):
            self._slow_down(reply, sent_at)

    @property
    def _is_outage(self) -> bool:
        return self._has_succeeded and self._failures_in_a_row >= FAILURES_OF_AN_OUTAGE

    def _slow_down(self, reply: Reply, sent_at: float) -> None:
        since, host = self._pacer.troubled_since, self._target.host
        if since is not None and time.monotonic() - since > PATIENCE_SECONDS:
            minutes = PATIENCE_SECONDS // 60
            reason = f"{host} took no call for {minutes} minutes: {reply.error}"
            self._run.halt(self._target, f"{reason}\nRun `ask` again to resume.")
        elif since is None and (self._is_outage or (reply.retry_after or 0) >= 10):
            wait = f" {reply.retry_after:.0f} seconds" if reply.retry_after else ""
            self._run.listener.say(f"Waiting{wait} for {host}: {reply.error}")
        self._pacer.slow_down(sent_at, reply.retry_after)

    def _give_up(self, request: Request, reply: Reply) -> None:
        self._run.give_up(self._target, request, reply)
        self._failures_in_a_row += reply.fault is Fault.TRANSIENT
        if not self._has_succeeded and self._failures_in_a_row >= FAILURES_OF_AN_OUTAGE:
            self._run.halt(
                self._target,
                f"Its first {FAILURES_OF_AN_OUTAGE} requests all failed: {reply.error}\n"
                f"Check the server, and {self._target.place}.",
            )
