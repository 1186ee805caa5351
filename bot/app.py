"""The bot, put together: the application, with the cogs as its face."""

import asyncio
from contextlib import suppress
from random import Random
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.link import LOGIN_SECONDS, Link
from bot.services.application import Application
from bot.services.scheduler import finish_work
from bot.services.tables import Tables
from bot.settings import Settings
from bot.startup import route_requests, silence_voice_warnings, sync_commands, use_origin
from bot.translator import Translator
from cogs.clock import DiscordClock, now
from cogs.desk import Desk
from cogs.gateway import Gateway
from cogs.groups import groups
from cogs.hall import Hall
from cogs.odd_events import drop_odd_events
from cogs.venue import DiscordVenue
from data import meta
from data.database import Database
from data.shards import Shards

__all__ = ["RemiBot", "create_bot", "now"]

INTENTS = discord.Intents(guilds=True, guild_messages=True)
STOP_SECONDS = 8  # of the 10 that Docker gives


class RemiBot(commands.AutoShardedBot):
    app: Application
    tables: Tables
    hall: Hall

    def __init__(self, settings: Settings, chance: Random | None) -> None:
        self.served = Shards(settings.shard_ids or tuple(range(settings.shard_count)), settings.shard_count)
        self.clock = DiscordClock()
        self.link = Link(len(self.served.ids) / self.served.total, self.clock)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=INTENTS,
            max_messages=None,
            shard_count=self.served.total,
            shard_ids=list(self.served.ids),
            http_trace=self.link.trace,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        drop_odd_events(self)
        self.settings = settings
        self.venue = DiscordVenue(self, self.link)
        self._chance = chance
        self._logging_in: asyncio.Timeout | None = None
        self._database: Database | None = None

    async def login(self, token: str) -> None:
        async with asyncio.timeout(LOGIN_SECONDS) as self._logging_in:
            await super().login(token)

    async def setup_hook(self) -> None:
        if self._logging_in is not None:
            self._logging_in.reschedule(None)  # a migration may take long
        database = self._database = await Database.open(self.settings.db, self.served)
        await use_origin(self, self.settings.discord_url)
        await self.assemble(database)
        await self.app.open()
        await self.tree.set_translator(Translator())
        fingerprint = await sync_commands(self.tree, await meta.commands_fingerprint(database))
        async with database.transaction() as transaction:
            await meta.set_commands_fingerprint(transaction, fingerprint)

    async def assemble(self, database: Database) -> None:
        """The application, and on it the cogs."""
        self.app = Application(database, self.settings, self.venue, self.clock, self._chance)
        self.tables, self.hall = self.app.tables, Hall(self)
        self.link.listeners.append(self.app.timekeeper.link_changed)
        self.tree.interaction_check = self.hall.admit  # type: ignore[method-assign]
        await self.add_cog(self.hall)
        await self.add_cog(Gateway(self.hall))
        for group, kinds in groups():
            for desk in (kind(self) for kind in kinds):
                self._route(desk)
                for command in desk.get_app_commands():
                    group.add_command(command)
            self.tree.add_command(group)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        if isinstance(cog, Desk):
            self._route(cog)

    def _route(self, desk: Desk) -> None:
        assert self.hall.handlers.keys().isdisjoint(desk.handlers()), desk
        self.hall.handlers |= desk.handlers()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        try:
            await self._finish_work()
            await super().close()
        finally:
            self.clock.stop()
            database, self._database = self._database, None
            if database is not None:
                await database.close()

    async def _finish_work(self) -> None:
        """Take no more clicks, and answer those that were taken."""
        if self._database is None or not self.shards or self.is_closed():
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(STOP_SECONDS):
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await finish_work()


def create_bot(settings: Settings | None = None, *, chance: Random | None = None) -> RemiBot:
    """The configured bot, not yet connected. `chance` replaces the operating system's randomness, to repeat a game."""
    settings = settings or Settings()
    silence_voice_warnings()
    route_requests(settings.discord_url)
    return RemiBot(settings, chance)
