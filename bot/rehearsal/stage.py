"""The application with no Discord: a venue that has every channel, and a clock that is moved by hand."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random
from typing import Self

from bot.league.roles import RoleFacts
from bot.services.application import Application
from bot.services.scheduler import Clock, finish_work
from bot.services.venue import Venue
from bot.settings import Settings
from data.database import Database

SERVER, CHANNEL = 1, 10


class HandClock(Clock):
    def __init__(self, now: float = 1_800_000_000) -> None:
        self.now = now
        self.timers: dict[Callable[[], None], float] = {}

    def __call__(self) -> float:
        return self.now

    def call_at(self, at: float, callback: Callable[[], None]) -> Callable[[], None]:
        def cancel() -> None:
            self.timers.pop(callback, None)

        self.timers[callback] = at
        return cancel


class Anywhere(Venue):
    def __init__(self) -> None:
        self.threads: dict[int, str] = {}
        self.archived: set[int] = set()
        self._ids = count(100)

    def outage(self) -> float | None:
        return None

    def servers(self) -> set[int]:
        return {SERVER}

    def locale(self, guild_id: int) -> str:
        return "en"

    def has_channel(self, channel_id: int) -> bool:
        return True

    def has_role(self, guild_id: int, role_id: int) -> bool:
        return False

    async def role_facts(self, guild_id: int, role_id: int, namer_id: int | None = None) -> RoleFacts | None:
        return None

    async def give_role(self, guild_id: int, member_id: int, role_id: int) -> None:
        pass

    async def take_role(self, guild_id: int, member_id: int, role_id: int) -> None:
        pass

    async def probe(self) -> None:
        pass

    async def is_public(self, channel_id: int) -> bool:
        return True

    async def is_seen_by(self, member_id: int, channel_id: int) -> bool:
        return True

    async def home_of(self, channel_id: int) -> int:
        return channel_id

    async def channel_name(self, channel_id: int) -> str:
        return "#remi"

    async def own_threads(self, channel_id: int) -> dict[int, str]:
        return dict(self.threads)

    async def make_thread(self, channel_id: int, name: str) -> int:
        self.threads[thread_id := next(self._ids)] = name
        return thread_id

    async def archive(self, thread_id: int) -> None:
        self.archived.add(thread_id)


class Stage:
    def __init__(self, database: Database, seed: int, clock: HandClock) -> None:
        self.clock, self.venue = clock, Anywhere()
        self._database, self._chance = database, Random(seed)
        self.app = self._application()
        self.outside = asyncio.all_tasks()

    def _application(self) -> Application:
        # The settings don't come from the environment, whose limits are for the real bot.
        return Application(self._database, Settings.model_construct(), self.venue, self.clock, self._chance)

    @classmethod
    @asynccontextmanager
    async def open(cls, file: Path, seed: int = 1, clock: HandClock | None = None) -> AsyncIterator[Self]:
        database = await Database.open(file)
        stage = cls(database, seed, clock or HandClock())
        try:
            await stage.app.open()
            await stage.app.start()
            yield stage
            await stage.settle()
        finally:
            stage.app.stop()
            await database.close()

    async def settle(self) -> None:
        while busy := asyncio.all_tasks() - self.outside:
            await asyncio.wait(busy)
        await finish_work()

    async def wait(self, seconds: float) -> None:
        until, timers = self.clock.now + seconds, self.clock.timers
        await self.settle()
        while (first := min(timers, key=timers.__getitem__, default=None)) and timers[first] <= until:
            self.clock.now = max(self.clock.now, timers.pop(first))
            first()
            await self.settle()
        self.clock.now = until
