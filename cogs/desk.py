"""What every part of `/remi` works with."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager

import discord
from discord.ext import commands

from bot.app import RemiBot
from bot.present.controls import Control
from bot.present.declines import missing_words
from bot.services.preferences import Preferences
from bot.services.workers import Worker
from bot.table.declines import Declined, Why
from bot.table.state import Table
from cogs.chat import Chat
from cogs.emojis import TileEmojis
from cogs.layout import Painter
from cogs.panels import Panels
from cogs.publisher import Publisher
from cogs.request import Answered, Request, answering
from cogs.sender import Channels

Handler = Callable[[Request, Control], Awaitable[None]]


class Desk(commands.Cog):
    def __init__(self, bot: RemiBot) -> None:
        self.tables = bot.tables
        self.preferences = Preferences(bot.tables.database)
        self.worker = Worker()
        self.emojis = TileEmojis(bot)
        self.painter = Painter(self.emojis)
        self.channels = Channels(bot, self.painter)
        chat = Chat()
        self.panels = Panels(self.tables, self.preferences, chat)
        self.publisher = Publisher(self.tables, self.channels, chat, self.panels.table_published)

    def answering(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Request]:
        return answering(interaction, self.painter)

    async def table_for(self, request: Request, table_id: int | None = None) -> Table:
        """The table that a control names, or else the channel's."""
        table_id = self.tables.in_channel(request.channel_id) if table_id is None else table_id
        if table_id is None:
            raise Declined(Why.NO_TABLE)
        table = await self.tables.get(table_id)
        if table.channel_id != request.channel_id:
            raise Declined(Why.OVER)
        if self.publisher.is_blocked(table):
            self.require_permissions(request)
            await self.publisher.unblock(table_id)
            return await self.tables.get(table_id)
        return table

    async def run(self, interaction: discord.Interaction, handler: Handler, control: Control) -> None:
        """Let a command take the road of its button, at the channel's table."""
        async with self.answering(interaction) as request:
            await handler(request, control._replace(table=(await self.table_for(request)).id))

    def require_permissions(self, request: Request, for_new_thread: bool = False) -> None:
        if missing := request.missing_permissions(for_new_thread):
            raise Answered(missing_words(missing, request.language))
