"""Locks: one for each key, and one that many can share."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Locks:
    """Each is kept only while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def is_wanted(self, key: Hashable) -> bool:
        return key in self._locks


class SharedLock:
    """Held by many at once, or by one alone, who goes ahead of later comers. Nobody may take it twice."""

    def __init__(self) -> None:
        self._door = asyncio.Lock()
        self._sharers = 0
        self._is_free = asyncio.Event()
        self._is_free.set()

    @asynccontextmanager
    async def shared(self) -> AsyncIterator[None]:
        async with self._door:
            self._sharers += 1
            self._is_free.clear()
        try:
            yield
        finally:
            self._sharers -= 1
            if not self._sharers:
                self._is_free.set()

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        async with self._door:
            await self._is_free.wait()
            yield
