"""Runs one round of sending, with a progress bar, and drains it on Ctrl-C."""

import asyncio
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from tqdm import tqdm

from respondiff.asking.backlog import Backlog
from respondiff.asking.local_lane import answer_locally
from respondiff.asking.session import Session
from respondiff.asking.targets import Target

SECONDS_BETWEEN_LOG_LINES = 60
STOP_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


async def send_round(session: Session, backlog: Backlog) -> None:
    due = backlog.due
    total, calls_left = sum(due.values()), session.allowance.calls_left
    total = total if calls_left is None else min(total, calls_left)
    quiet = 0.1 if sys.stderr.isatty() else SECONDS_BETWEEN_LOG_LINES
    bar = tqdm(total=total, unit="call", desc="Asking", mininterval=quiet, delay=quiet, miniters=1)
    with bar as session.progress:
        async with asyncio.TaskGroup() as lanes:
            lanes.create_task(_local_models(session, backlog, [t for t in due if t.is_local]))
            for target in due:
                if not target.is_local:
                    lanes.create_task(_remote_model(session, backlog, target))


async def until_stopped(session: Session, work: Coroutine[Any, Any, None]) -> None:
    """A first Ctrl-C waits for the calls in flight, which are paid for. A second abandons them."""
    task = asyncio.create_task(work)
    with _on_stop_signal(session, task):
        await asyncio.wait([task])
    if not task.cancelled():
        task.result()


@contextmanager
def _on_stop_signal(session: Session, task: asyncio.Task[None]) -> Iterator[None]:
    def interrupt(number: int) -> None:
        if session.is_interrupted and number == signal.SIGINT:
            task.cancel()
        elif not session.is_interrupted:
            session.is_interrupted = True
            session.stop()
            session.say("Finishing the calls in flight. Press Ctrl-C again to abandon them.")

    loop = asyncio.get_running_loop()
    previous = {
        number: signal.signal(number, lambda n, _: loop.call_soon_threadsafe(interrupt, n))
        for number in STOP_SIGNALS
        if signal.getsignal(number) != signal.SIG_IGN  # As under nohup.
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


async def _local_models(session: Session, backlog: Backlog, targets: list[Target]) -> None:
    """One after another, since each takes every core."""
    for target in targets:
        if session.is_open(target) and session.allowance.calls_left != 0:
            await answer_locally(session, target, backlog.requests(target))


async def _remote_model(session: Session, backlog: Backlog, target: Target) -> None:
    # Imported here, so that a run with nothing to send does not wait for the SDK to load.
    from respondiff.asking.batches.lane import send_in_batches
    from respondiff.asking.direct import send_directly

    send = send_in_batches if session.options.batch and target.has_batch_api else send_directly
    await send(session, target, backlog.requests(target))
