"""What all the commands share, and the events that drive it: every click and form is routed from here."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress

import discord
from discord.ext import commands

from bot.app import RemiBot
from bot.declines import Declined, Why
from bot.present.controls import Control, TableAction
from bot.present.language import Language, language
from bot.present.words.declines import missing_words
from bot.services.limits import Limits
from bot.services.preferences import Preferences
from bot.services.servers import Servers
from bot.services.workers import Worker
from bot.table import upkeep
from bot.table.setup import Setup
from bot.table.state import Table
from cogs.chat import Chat
from cogs.emojis import TileEmojis
from cogs.layout import Painter
from cogs.panels import Panels
from cogs.publisher import Publisher
from cogs.request import Answered, Request, answering
from cogs.sender import SEND_ERRORS, Channels
from cogs.strain import Strain
from cogs.timekeeper import Timekeeper

Handler = Callable[[Request, Control], Awaitable[None]]


class Hall(commands.Cog):
    def __init__(self, bot: RemiBot) -> None:
        self.bot = bot
        self.tables = bot.tables
        self.preferences = Preferences(bot.tables.database)
        self.servers = Servers(bot.tables.database)
        self.limits = Limits(bot.tables, bot.settings)
        self.thinker = Worker()  # computers and hints, which somebody is waiting for
        self.worker = Worker()  # long jobs, one at a time, and between them a busy bot's pictures
        self.emojis = TileEmojis(bot)
        self.strain = Strain(self.worker)
        self.painter = Painter(self.emojis, self.strain)
        self.channels = Channels(bot, self.painter)
        self.chat = Chat()
        self.panels = Panels(self.tables, self.preferences, self.chat, self.strain)
        self.publisher = Publisher(self.tables, self.channels, bot.link.pacer, self.chat, self.panels.table_published)
        self.handlers: dict[str, Handler] = {}
        self.timekeeper = Timekeeper(bot, self.thinker)
        self._started = False
        self.tables.listeners.append(self._table_changed)
        bot.tree.interaction_check = self.admit  # type: ignore[method-assign]

    async def cog_unload(self) -> None:
        self.tables.listeners.remove(self._table_changed)
        self.timekeeper.stop()
        self.publisher.stop()
        self.panels.stop()
        self.emojis.stop()
        self.painter.close()
        self.thinker.close()
        self.worker.close()

    def answering(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Request]:
        return answering(interaction, self.painter, self.preferences)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether a click or a command is within its member's limits. If not, it has been answered."""
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        try:
            self.limits.count_click(interaction.user.id)
        except Declined:
            async with self.answering(interaction):
                raise
            return False
        return True

    async def public_language(self, guild_id: int) -> Language:
        guild = self.bot.get_guild(guild_id)
        return language((await self.servers.get(guild_id)).language or (guild.preferred_locale.value if guild else ""))

    async def blank_table(self, guild_id: int, channel_id: int, setup: Setup) -> Table:
        locale, server = (await self.public_language(guild_id)).code, await self.servers.get(guild_id)
        return Table(0, guild_id, channel_id, setup, locale, server.zone)

    async def table_for(self, request: Request, table_id: int | None = None) -> Table:
        """The table that a control names, or else the channel's."""
        table_id = self.tables.in_channel(request.channel_id) if table_id is None else table_id
        if table_id is None:
            raise Declined(Why.NO_TABLE)
        table = await self.tables.get(table_id)
        if table.channel_id != request.channel_id:
            raise Declined(Why.OVER)
        if self.publisher.is_blocked(table):
            require_permissions(request)
            await self.publisher.unblock(table_id)
            return await self.tables.get(table_id)
        return table

    def _table_changed(self, table: Table) -> None:
        self.strain.note_change(table.id)
        self.timekeeper.table_changed(table)
        self.panels.table_changed(table.id)
        self.publisher.kick(table.id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._started:
            self._started = True
            await self.timekeeper.start()
            self.publisher.start()
            self.emojis.start()
            self.bot.dispatch("hall_open")
            with suppress(*SEND_ERRORS):
                self.painter.learn_commands(await self.bot.tree.fetch_commands())

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.bot.link.note_shard(shard_id, is_connected=False)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self.bot.link.note_shard(shard_id, is_connected=True)

    @commands.Cog.listener()
    async def on_clocks_moved(self) -> None:
        self.publisher.sweep()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_click = interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if is_click and await self.admit(interaction):
            async with self.answering(interaction) as request:
                control = Control.parse(str(dict(interaction.data or {}).get("custom_id")))
                if control.action not in self.handlers:
                    raise Declined(Why.UNKNOWN_CONTROL)
                if isinstance(control.action, TableAction):
                    await self.table_for(request, control.subject)
                await self.handlers[control.action](request, control)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table_id = self.tables.in_channel(message.channel.id)
        if table_id is not None and message.guild is not None and message.author.id != message.guild.me.id:
            await self.publisher.hear_chat(table_id, message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if (table_id := self.tables.in_channel(event.channel_id)) is not None:
            await self.publisher.hear_deletion(table_id, event.message_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(event.thread_id)

    async def _lose_channel(self, channel_id: int) -> None:
        if (table_id := self.tables.in_channel(channel_id)) is not None:
            await self.tables.change(table_id, upkeep.lose_channel)


def require_permissions(request: Request, for_new_thread: bool = False) -> None:
    if missing := request.missing_permissions(for_new_thread):
        raise Answered(missing_words(missing, request.language))


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(Hall(bot))
