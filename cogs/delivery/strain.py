"""A busy bot: when it leaves out mirrors and waiting players' panels, and when it draws on a second core."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import nullcontext, suppress
from typing import TypeVar

from cachetools import TTLCache

from bot.services.workers import Worker

T = TypeVar("T")

MOST_SHARE = 0.45  # of the event loop's time, or the worker's; beyond it, clicks begin to queue
SAMPLE_SECONDS = 0.25
MANY_TABLES = 20  # a few can't keep the loop busy for long, and never lose anything
ACTIVE_SECONDS = 10
BACKGROUND_JOBS = 3  # that can wait, in the worker's queue at once: a click's picture has to wait behind them


class Strain:
    def __init__(
        self, worker: Worker, wall: Callable[[], float] = time.perf_counter, cpu: Callable[[], float] = time.thread_time
    ) -> None:
        self._worker = worker
        self._wall, self._cpu = wall, cpu
        self._active: TTLCache[int, bool] = TTLCache(MANY_TABLES, ACTIVE_SECONDS, timer=wall)
        self._sampled = self._sample()
        self._share = 0.0
        self._background = asyncio.Semaphore(BACKGROUND_JOBS)

    @property
    def is_high(self) -> bool:
        if (seconds := self._wall() - self._sampled[0]) >= SAMPLE_SECONDS:
            (_, loop, worker), self._sampled = self._sampled, self._sample()
            self._share = max(self._sampled[1] - loop, self._sampled[2] - worker) / seconds
        return self._share > MOST_SHARE and len(self._active) == MANY_TABLES

    def note_change(self, table_id: int) -> None:
        self._active[table_id] = True

    async def elsewhere(self, draw: Callable[[], T], can_wait: bool) -> T | None:
        """Have the worker process do it, if the bot is busy. Even a queue there beats the cold caches here."""
        if len(self._active) == MANY_TABLES:
            async with self._background if can_wait else nullcontext():
                with suppress(BrokenExecutor):
                    return await self._worker.run(draw)
        return None

    def _sample(self) -> tuple[float, float, float]:
        return self._wall(), self._cpu(), self._worker.busy_seconds
