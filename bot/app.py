"""The bot, put together."""

import asyncio
from contextlib import suppress
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from bot import in_flight
from bot.link import Link, limit_waiting
from bot.services import clocks
from bot.services.tables import Tables
from bot.settings import Settings
from bot.startup import route_requests, silence_voice_warnings, sync_commands, use_origin
from bot.translator import Translator
from data import meta
from data.database import Database
from data.shards import Shards

EXTENSIONS = (
    "cogs.hall",
    "cogs.remi",
    "cogs.settings",
    "cogs.seasons",
    "cogs.tournaments",
    "cogs.watch",
    "cogs.departures",
)

STOP_SECONDS = 8  # of the 10 that Docker gives


class RemiBot(commands.AutoShardedBot):
    tables: Tables

    def __init__(self, settings: Settings, chance: Random | None) -> None:
        self.served = Shards(settings.shard_ids or tuple(range(settings.shard_count)), settings.shard_count)
        self.link = Link(len(self.served.ids) / self.served.total)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            shard_count=self.served.total,
            shard_ids=list(self.served.ids),
            http_trace=self.link.trace,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.settings = settings
        self._chance = chance
        self._database: Database | None = None

    async def setup_hook(self) -> None:
        database = self._database = await Database.open(self.settings.db, self.served)
        self.tables = Tables(database, now, self.settings.auto_move_seconds, self._chance)
        await use_origin(self, self.settings.discord_url)
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        await clocks.recover(self.tables)
        await self.tree.set_translator(Translator())
        fingerprint = await sync_commands(self.tree, await meta.commands_fingerprint(database))
        async with database.transaction() as transaction:
            await meta.set_commands_fingerprint(transaction, fingerprint)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        try:
            await self._finish_work()
            await super().close()
        finally:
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
                await in_flight.finish()


def now() -> float:
    """The one clock of the whole bot."""
    return discord.utils.utcnow().timestamp()


def create_bot(settings: Settings | None = None, *, chance: Random | None = None) -> RemiBot:
    """The configured bot, not yet connected. `chance` replaces the operating system's randomness, to repeat a game."""
    settings = settings or Settings()
    silence_voice_warnings()
    limit_waiting()
    route_requests(settings.discord_url)
    return RemiBot(settings, chance)
