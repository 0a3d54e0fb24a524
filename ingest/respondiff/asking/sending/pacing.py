"""Paces the calls to one provider."""

import asyncio
import time

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 60


class Pacer:
    """Lets a number of calls through at once: half as many under pressure, then slowly more."""

    def __init__(self, concurrency: int, seconds_between_calls: float = 0) -> None:
        self._concurrency = concurrency
        self._width = float(concurrency)
        self._spacing = seconds_between_calls
        self._inside = 0
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        self._opens_at = 0.0
        self._narrowed_at = 0.0
        self._pause = FIRST_PAUSE
        self.troubled_since: float | None = None
        self.is_closed = False

    async def enter(self) -> bool:
        """Wait for a turn. False if it was closed; otherwise `leave` must follow."""
        async with self._turn:
            while not self.is_closed:
                wait = self._opens_at - time.monotonic()
                if wait <= 0 and self._inside < int(self._width):
                    self._inside += 1
                    self._opens_at = time.monotonic() + self._spacing
                    return True
                self._changed.clear()
                await wait_for(self._changed, wait if wait > 0 else None)
        return False

    def leave(self) -> None:
        self._inside -= 1
        self._changed.set()

    def close(self) -> None:
        self.is_closed = True
        self._changed.set()

    def speed_up(self) -> None:
        self._width = min(self._concurrency, self._width + 1 / self._width)
        self._pause = FIRST_PAUSE
        self.troubled_since = None

    def slow_down(self, sent_at: float, retry_after: float | None) -> None:
        now = time.monotonic()
        # Calls that were in flight together report one and the same congestion.
        if sent_at >= self._narrowed_at:
            self._narrowed_at = now
            self._width = max(1, self._width / 2)
            own_pause = self._pause if retry_after is None else self._pause - FIRST_PAUSE
            self._opens_at = max(self._opens_at, now + own_pause)
            self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._opens_at = max(self._opens_at, now + (retry_after or 0))
        self.troubled_since = self.troubled_since or now + (retry_after or 0)


async def wait_for(event: asyncio.Event, seconds: float | None) -> None:
    """Sleep until the event is set, or the time has passed."""
    try:
        async with asyncio.timeout(seconds):
            await event.wait()
    except TimeoutError:
        pass
