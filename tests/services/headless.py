"""The application with no Discord: a venue that has every channel, and a clock that is moved by hand."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count
from random import Random

from bot.services.actor import Actor
from bot.services.application import Application
from bot.services.scheduler import Clock, finish_work
from bot.services.venue import Venue
from bot.settings import Settings
from bot.table.sight import sight
from data.database import Database
from tests.game.player import plan_turn

SERVER, CHANNEL = 1, 10


class HandClock(Clock):
    def __init__(self, now=1_800_000_000):
        self.now, self.timers = now, {}

    def __call__(self):
        return self.now

    def call_at(self, at, callback):
        self.timers[callback] = at
        return lambda: self.timers.pop(callback, None)


class Anywhere(Venue):
    def __init__(self):
        self.threads, self.archived, self._ids = {}, set(), count(100)

    def servers(self):
        return {SERVER}

    def locale(self, guild_id):
        return "en"

    def has_channel(self, channel_id):
        return True

    async def own_threads(self, channel_id):
        return dict(self.threads)

    async def make_thread(self, channel_id, name):
        self.threads[thread_id := next(self._ids)] = name
        return thread_id

    async def archive(self, thread_id):
        self.archived.add(thread_id)


class Headless:
    def __init__(self, database, seed):
        self.clock, self.venue = HandClock(), Anywhere()
        self._database, self._chance = database, Random(seed)
        self.app = self._application()

    def _application(self):
        return Application(self._database, Settings(_env_file=None), self.venue, self.clock, self._chance)

    async def restart(self, down_for=0):
        await self.settle()
        self.app.stop()
        self.clock = HandClock(self.clock.now + down_for)
        self.app = self._application()
        await self.app.open()
        await self.app.start()
        await self.settle()

    def actor(self, number, channel_id=CHANNEL, **rights):
        return Actor(number, f"Member {number}", SERVER, channel_id, **rights)

    async def settle(self):
        while busy := asyncio.all_tasks() - self.outside:
            await asyncio.wait(busy)
        await finish_work()

    async def wait(self, seconds):
        until = self.clock.now + seconds
        await self.settle()
        while (first := min(self.clock.timers, key=self.clock.timers.get, default=None)) and self.clock.timers[
            first
        ] <= until:
            self.clock.now = max(self.clock.now, self.clock.timers.pop(first))
            first()
            await self.settle()
        self.clock.now = until

    async def play_out(self, table_id):
        while not (table := await self.app.tables.get(table_id)).ended:
            if table.mover is None:
                await self.wait(10)
                continue
            mover = self.actor(table.players[table.mover].member_id, table.channel_id)
            await self.app.play.move(mover, table_id, plan_turn(sight(table, table.mover).view))
        return table


@asynccontextmanager
async def headless(file, seed=1):
    database = await Database.open(file)
    world = Headless(database, seed)
    world.outside = asyncio.all_tasks()
    try:
        await world.app.open()
        await world.app.start()
        yield world
        await world.settle()
    finally:
        world.app.stop()
        await database.close()
