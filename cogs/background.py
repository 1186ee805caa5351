"""Work that runs beside the interactions: at a time, or as soon as something has changed."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

from discord.ext import tasks

from bot import in_flight
from bot.app import now

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


class Alarm:
    """Runs `work`, sleeps until the time that it returns, and can be set earlier meanwhile."""

    def __init__(self, work: Callable[[], Awaitable[float]]) -> None:
        self._work = work
        self._at = 0.0
        self._loop = tasks.loop(seconds=0)(self._ring)

    @property
    def is_running(self) -> bool:
        return self._loop.is_running()

    def start(self) -> None:
        self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def set(self, at: float) -> None:
        if at < self._at and self._loop.next_iteration is not None:
            self._at = at
            # A loop counts its interval from the start of its last run.
            last_run = self._loop.next_iteration.timestamp() - (self._loop.seconds or 0)
            self._loop.change_interval(seconds=max(0, at - last_run))

    async def _ring(self) -> None:
        self._at = math.inf
        try:
            # A task of its own: stopping the alarm lets the work in hand finish.
            self.set(await asyncio.shield(self._work()))
        except Exception:
            log.exception("Timed work failed")
            self.set(now() + RETRY_SECONDS)


class Coalescer:
    """Runs `work` for a key, one run at a time. Any number of kicks during a run lead to one more."""

    def __init__(self, work: Callable[[int], Awaitable[None]]) -> None:
        self._work = work
        self._kicked: set[int] = set()
        self._running: dict[int, asyncio.Task[None]] = {}

    def kick(self, key: int) -> "asyncio.Task[None]":
        self._kicked.add(key)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key))
            in_flight.note(self._running[key])
        return self._running[key]

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()

    async def _run(self, key: int) -> None:
        try:
            while key in self._kicked:
                self._kicked.remove(key)
                try:
                    await self._work(key)
                except Exception:
                    log.exception("Background work failed for %d in %s", key, self._work.__qualname__)
        finally:
            del self._running[key]
