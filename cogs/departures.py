"""Noticing that the bot has been removed from a server, and deleting that server's data in time."""

import discord
from discord.ext import commands

from bot.app import RemiBot, now
from bot.services.privacy import departures
from cogs.background import Alarm
from cogs.desk import Desk

SWEEP_SECONDS = 24 * 60 * 60


class Departures(Desk):
    """It compares the stored servers with Discord's list, so a removal needn't have been heard as it happened."""

    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self._bot = bot
        self._alarm = Alarm(self._sweep)
        self._connecting: set[int] = set()
        # A new session gives discord.py a new object for each server that it lists. It keeps the others all the same.
        self._before: dict[int, list[discord.Guild]] = {}
        self._unlisted: set[int] = set()

    async def cog_unload(self) -> None:
        self._alarm.stop()

    @commands.Cog.listener()
    async def on_hall_open(self) -> None:
        self._alarm.start()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._before[shard_id] = [guild for guild in self._bot.guilds if guild.shard_id == shard_id]

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._connecting.add(shard_id)
        for guild in self._before.pop(shard_id, ()):
            (self._unlisted.add if self._bot.get_guild(guild.id) is guild else self._unlisted.discard)(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._connecting.discard(shard_id)
        self._alarm.set(now())

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_remove")
    async def on_guild_news(self, guild: discord.Guild) -> None:
        self._unlisted.discard(guild.id)
        self._alarm.set(now())

    @commands.Cog.listener()
    async def on_clocks_moved(self) -> None:
        self._alarm.set(now())

    async def _sweep(self) -> float:
        latest = now() + SWEEP_SECONDS
        if self._connecting or not self._bot.link.is_up:
            return latest  # Discord's list isn't known
        present = {guild.id for guild in self._bot.guilds} - self._unlisted  # the unavailable ones too
        dues = await departures.take_roll(self.tables, present)
        first = min(dues, key=dues.__getitem__, default=None)
        if first is None or dues[first] > now():
            return min((latest, *dues.values()))
        await departures.delete_server(self.tables, first)
        self.servers.drop(first)
        self._bot.dispatch("server_deleted", first)
        return now()


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(Departures(bot))
