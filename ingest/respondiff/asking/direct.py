"""Sends one target's requests, several at a time, and deals with their faults."""

import asyncio
import random
import time
from collections.abc import Iterator

from respondiff.asking.calls import Fault, Reply, Request
from respondiff.asking.gate import wait_for
from respondiff.asking.senders import ChatSender, TraceSender
from respondiff.asking.session import Session
from respondiff.asking.targets import TRACE, Target

TRIES = 4
FIRST_BACKOFF = 0.5
PATIENCE_SECONDS = 600
FAILURES_OF_AN_OUTAGE = 5
REJECTIONS_OF_A_BAD_SETTING = 100


async def send_directly(session: Session, target: Target, requests: Iterator[Request]) -> None:
    lane = Lane(session, target)
    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(session.options.concurrency):
                workers.create_task(lane.work(requests))
    finally:
        await lane.sender.close()


class Lane:
    def __init__(self, session: Session, target: Target) -> None:
        self._session = session
        self._target = target
        self._gate = session.gate(target)
        self.sender = (TraceSender if target.key == TRACE else ChatSender)(
            target, session.key(target)
        )
        self._has_succeeded = False
        self._failures_in_a_row = 0

    async def work(self, requests: Iterator[Request]) -> None:
        for request in requests:
            if not await self._resolve(request):
                return
            self._session.advance()

    async def _resolve(self, request: Request) -> bool:
        """Call until the request is answered or given up. False if this lane must end."""
        tries = 0
        while reply := await self._call(request):
            tries += reply.fault is Fault.TRANSIENT
            if reply.fault is None:
                return True
            if reply.fault is Fault.PERMANENT or tries == TRIES:
                self._give_up(request, reply)
                return True
            if reply.fault is Fault.TRANSIENT and reply.retry_after is None:
                backoff = FIRST_BACKOFF * 2 ** (tries - 1) * random.uniform(0.75, 1)
                await wait_for(self._session.stopping, backoff)
        return False

    async def _call(self, request: Request) -> Reply | None:
        """None if a cap or a stop has come first."""
        session, target = self._session, self._target
        # The budget is taken only inside the gate, or a paused provider could hold it all.
        while (
            session.is_open(target)
            and await session.allowance.wait_for_room(target.worst_cost(request))
            and await self._gate.enter()
        ):
            try:
                worst_cost = target.worst_cost(request)
                if session.is_open(target) and session.allowance.try_reserve(worst_cost):
                    sent_at = time.monotonic()
                    reply = await self.sender.send(request)
                    target.price(reply)
                    session.record(target, request, reply)
                    session.allowance.settle(worst_cost, reply.cost_usd)
                    self._react(reply, sent_at)
                    return reply
            finally:
                self._gate.leave()
        return None

    def _react(self, reply: Reply, sent_at: float) -> None:
        session, target = self._session, self._target
        if reply.fault is None:
            self._has_succeeded, self._failures_in_a_row = True, 0
            self._gate.speed_up()
        elif reply.fault is Fault.ACCOUNT:
            session.halt_account(target, reply.error)
        elif reply.fault is Fault.MODEL:
            mend = f"Check the model's name and address under {target.place}."
            session.halt(target, f"{target.host} said: {reply.error}\n{mend}")
        elif reply.fault is not Fault.PERMANENT and (
            reply.fault is Fault.RATE_LIMIT or reply.retry_after is not None or self._is_outage
        ):
            self._slow_down(reply, sent_at)

    @property
    def _is_outage(self) -> bool:
        return self._has_succeeded and self._failures_in_a_row >= FAILURES_OF_AN_OUTAGE

    def _slow_down(self, reply: Reply, sent_at: float) -> None:
        since, host = self._gate.troubled_since, self._target.host
        if since is not None and time.monotonic() - since > PATIENCE_SECONDS:
            minutes = PATIENCE_SECONDS // 60
            reason = f"{host} took no call for {minutes} minutes: {reply.error}"
            self._session.halt(self._target, f"{reason}\nRun `ask` again to resume.")
        elif since is None and (self._is_outage or (reply.retry_after or 0) >= 10):
            wait = f" {reply.retry_after:.0f} seconds" if reply.retry_after else ""
            self._session.say(f"Waiting{wait} for {host}: {reply.error}")
        self._gate.slow_down(sent_at, reply.retry_after)

    def _give_up(self, request: Request, reply: Reply) -> None:
        self._session.give_up(self._target, request, reply)
        self._failures_in_a_row += 1
        is_rejected = reply.fault is Fault.PERMANENT
        most = REJECTIONS_OF_A_BAD_SETTING if is_rejected else FAILURES_OF_AN_OUTAGE
        if not self._has_succeeded and self._failures_in_a_row >= most:
            self._session.halt(
                self._target,
                f"Its first {most} requests all failed: {reply.error}\n"
                f"Check the server, and {self._target.place}.",
            )
