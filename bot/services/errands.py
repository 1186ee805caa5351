"""Long jobs that members ask for: one at a time, in a queue of bounded length, and remembered for the next asker."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator, Sized
from contextlib import asynccontextmanager, contextmanager
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from bot.declines import Declined, Why
from bot.services.workers import Worker

T = TypeVar("T", bound=Sized)

LONGEST_QUEUE = 8
REMEMBERED_BYTES = 24 * 2**20
_LEAST_BYTES = 64 * 2**10  # what any result is taken to weigh


class Errands:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._waiting: set[int] = set()
        self._running = asyncio.Lock()
        self._done: LRUCache[Hashable, Any] = LRUCache(REMEMBERED_BYTES, lambda made: max(_LEAST_BYTES, len(made)))

    async def ask(
        self, member_id: int, key: Hashable, work: Callable[[], T], waiting: Callable[[], Awaitable[object]]
    ) -> T:
        """`waiting` is awaited first, unless the result is at hand."""
        if key in self._done:
            return cast(T, self._done[key])
        with self.place(member_id):
            await waiting()
            return await self.run(key, work)

    @asynccontextmanager
    async def turn(self, member_id: int) -> AsyncIterator[None]:
        """For a job that runs in this process, and whose result is not to be kept."""
        with self.place(member_id):
            async with self._running:
                yield

    @contextmanager
    def place(self, member_id: int) -> Iterator[None]:
        """A place in the queue, of which a member gets one."""
        if member_id in self._waiting:
            raise Declined(Why.STILL_AT_WORK)
        if len(self._waiting) >= LONGEST_QUEUE:
            raise Declined(Why.QUEUE_FULL)
        self._waiting.add(member_id)
        try:
            yield
        finally:
            self._waiting.remove(member_id)

    async def run(self, key: Hashable, work: Callable[[], T]) -> T:
        """Those who wait for the same key share one run."""
        async with self._running:
            if key not in self._done:
                self._done[key] = await self._worker.run(work)
            return cast(T, self._done[key])
