"""Work that runs beside the interactions: at a time, or as soon as something has changed."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextvars import Context, copy_context
from typing import Any

from bot.services.clock import Clock as Clock

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
SWEEP_SECONDS = 3600

_in_flight: set[asyncio.Task[Any]] = set()


class Alarm:
    """Runs `work`, sleeps until the time that it returns, and can be set earlier meanwhile."""

    def __init__(self, clock: Clock, work: Callable[[], Awaitable[float]]) -> None:
        self.is_running = False
        self._clock = clock
        self._work = work
        self._at, self._context = math.inf, Context()
        self._cancel: Callable[[], None] = lambda: None
        self._ringing: asyncio.Task[None] | None = None
        # Its timer knows nothing of a jump, so the work is asked again when it should run.
        clock.listeners.append(lambda _before: self._ring_soon())

    def start(self) -> None:
        self.is_running, self._at = True, 0
        self._context = copy_context()  # its work belongs to whoever starts it, not to whoever sets it
        self._wind()

    def stop(self) -> None:
        """The work in hand is left to finish."""
        self.is_running = False
        self._cancel()

    def set(self, at: float = 0) -> None:
        """Without a time, it rings as soon as it can."""
        if at < self._at:
            self._at = at
            self._context.copy().run(self._wind)

    def _ring_soon(self) -> None:
        asyncio.get_running_loop().call_soon(self.set)  # not at once: it may be `_wind` that has read the clock

    def _wind(self) -> None:
        if self.is_running and self._ringing is None:
            self._cancel()
            if self._at > self._clock():
                self._cancel = self._clock.call_at(self._at, self._begin)
            else:
                self._begin()

    def _begin(self) -> None:
        self._at, self._ringing = math.inf, asyncio.create_task(self._ring())

    async def _ring(self) -> None:
        try:
            self.set(await self._work())
        except Exception:
            if self.is_running:  # after a stop, the database is closed under it
                log.exception("Timed work failed")
            self.set(self._clock() + RETRY_SECONDS)
        self._ringing = None
        self._wind()


class Coalescer:
    """Runs `work` for a key, one run at a time. Any number of kicks during a run lead to one more."""

    def __init__(self, work: Callable[[int], Awaitable[None]]) -> None:
        self._work = work
        self._kicked: set[int] = set()
        self._running: dict[int, asyncio.Task[None]] = {}

    def kick(self, key: int) -> "asyncio.Task[None]":
        self._kicked.add(key)
        if key not in self._running:
            self._running[key] = let_finish(asyncio.create_task(self._run(key)))
        return self._running[key]

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _run(self, key: int) -> None:
        try:
            while key in self._kicked:
                self._kicked.remove(key)
                await logged(self._work(key))
        finally:
            del self._running[key]


async def logged(work: Awaitable[object]) -> None:
    try:
        await work
    except Exception:
        log.exception("Background work failed")


def let_finish(task: "asyncio.Task[None]") -> "asyncio.Task[None]":
    """A stopping bot waits for these: answers to members, and the messages that follow from them."""
    _in_flight.add(task)
    task.add_done_callback(_in_flight.discard)
    return task


async def finish_work() -> None:
    """Including whatever it starts meanwhile."""
    while pending := [task for task in _in_flight if not task.done() and task.get_loop() is asyncio.get_running_loop()]:
        await asyncio.wait(pending)
