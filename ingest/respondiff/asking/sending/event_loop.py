"""Runs the sending on an event loop, and drains it on Ctrl-C.

The loop has a thread of its own, since a notebook's thread is already running one.
"""

import asyncio
import signal
import threading
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

from respondiff.asking.run import Run

STOP_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
SECONDS_BETWEEN_LOOKS = 0.1  # Windows handles no signal while a thread waits.


def run_until_stopped(
    run: Run, loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, None]
) -> None:
    """A first Ctrl-C waits for the calls in flight, which are paid for. A second abandons them."""
    task = loop.create_task(work)

    def interrupt(number: int) -> None:
        if run.is_interrupted and number == signal.SIGINT:
            task.cancel()
        elif not run.is_interrupted:
            run.is_interrupted = True
            run.stop()
            run.listener.say("Finishing the calls in flight. Press Ctrl-C again to abandon them.")

    with (
        _on_stop_signal(lambda number, _: loop.call_soon_threadsafe(interrupt, number)),
        ThreadPoolExecutor(1) as thread,
    ):
        finished = thread.submit(loop.run_until_complete, asyncio.wait([task]))
        while not finished.done():
            wait([finished], SECONDS_BETWEEN_LOOKS)
    if not task.cancelled():
        task.result()


@contextmanager
def _on_stop_signal(handler: Callable[[int, Any], Any]) -> Iterator[None]:
    gets_signals = threading.current_thread() is threading.main_thread()
    previous = {
        number: signal.signal(number, handler)
        for number in STOP_SIGNALS
        if gets_signals and signal.getsignal(number) != signal.SIG_IGN  # Ignored under nohup.
    }
    try:
        yield
    finally:
        for number, earlier in previous.items():
            signal.signal(number, earlier)
