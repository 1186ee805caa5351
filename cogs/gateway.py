"""Discord's news, other than interactions, passed on to whoever has to know."""

import asyncio

import discord
from discord.ext import commands

from bot.services.events import ServerChanged
from bot.services.scheduler import let_finish
from cogs.hall import Hall


class Gateway(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self._hall, self._bot, self._app, self._venue = hall, hall.bot, hall.app, hall.venue
        self._is_open = False
        # A new session gives discord.py a new object for each server that it lists. It keeps the others all the same.
        self._before: dict[int, list[discord.Guild]] = {}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._is_open:
            self._is_open = True
            await self._hall.open()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._bot.link.note_shard(shard_id, is_connected=False)
        self._before[shard_id] = [guild for guild in self._bot.guilds if guild.shard_id == shard_id]

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._bot.link.note_shard(shard_id, is_connected=True)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._venue.connecting.add(shard_id)
        self._bot.link.note_shard(shard_id, is_connected=True)
        for guild in self._before.pop(shard_id, ()):
            is_stale = self._bot.get_guild(guild.id) is guild
            (self._venue.unlisted.add if is_stale else self._venue.unlisted.discard)(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._venue.connecting.discard(shard_id)
        self._app.departures.alarm.set()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_remove")
    async def on_guild_news(self, guild: discord.Guild) -> None:
        self._venue.unlisted.discard(guild.id)
        self._app.departures.alarm.set()

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def on_permissions_changed(self, _before: object, after: discord.Role | discord.abc.GuildChannel) -> None:
        _before_stopping()
        await self._app.director.try_again(after.guild.id)
        await self._app.champions.try_again(after.guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        _before_stopping()
        await self._app.outbox.lose_channel(channel.id)
        await self._app.summons.forget_channel(channel.id)
        await self._app.servers.forget_channel(channel.guild.id, channel.id)
        self._app.events.publish(ServerChanged(channel.guild.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        _before_stopping()
        await self._app.outbox.lose_channel(event.thread_id)

    @commands.Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        thread.me = None  # discord.py would go on saying that the bot is in it

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        _before_stopping()
        if not message.flags.ephemeral:
            self._hall.mirror_posts.hear_chat(message.channel.id, message.id)
        if message.guild is not None and message.author.id != message.guild.me.id:
            await self._hall.table_posts.hear_chat(message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._hear_deletion(event.guild_id or 0, event.channel_id, event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in sorted(event.message_ids):
            await self._hear_deletion(event.guild_id or 0, event.channel_id, message_id)

    async def _hear_deletion(self, guild_id: int, channel_id: int, message_id: int) -> None:
        _before_stopping()
        await self._hall.table_posts.hear_deletion(channel_id, message_id)
        await self._hall.tournament_posts.hear_deletion(guild_id, message_id)
        await self._hall.mirror_posts.hear_deletion(channel_id, message_id)


def _before_stopping() -> None:
    """The database must not close under a listener that is using it."""
    if task := asyncio.current_task():
        let_finish(task)
