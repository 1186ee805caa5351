"""The `/remi` group, put together from its parts, with the events that drive it."""

import discord
from discord.ext import commands

from bot.app import RemiBot, now
from bot.present.controls import Action, Control
from bot.present.language import N_
from bot.services import clocks
from bot.table import upkeep
from bot.table.state import Table
from cogs.asides import AsideCommands
from cogs.background import Alarm
from cogs.lobby import LobbyCommands
from cogs.turns import TurnCommands
from cogs.typed import TypedCommands


class Remi(
    LobbyCommands,
    TurnCommands,
    TypedCommands,
    AsideCommands,
    commands.GroupCog,
    group_name="remi",
    group_description=N_("Play remi, Romanian tile rummy"),
):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self.handlers = {
            Action.JOIN: self.on_join,
            Action.LEAVE: self.on_leave,
            Action.START: self.on_start,
            Action.SETUP: self.on_setup,
            Action.THREAD: self.on_thread,
            Action.REMATCH: self.on_rematch,
            Action.RACK: self.on_rack,
            Action.SORT: self.on_sort,
            Action.PLAY: self.on_play,
            Action.OBEY: self.on_play,
            Action.THROW: self.on_throw,
            Action.HINT: self.on_hint,
            Action.PICK: self.on_pick,
            Action.UNDO: self.on_undo,
            Action.RESET: self.on_undo,
            Action.NEXT: self.on_next,
            Action.MORE: self.on_more,
            Action.RULES: self.on_look_up,
            Action.SCORES: self.on_look_up,
            Action.TEXT: self.on_look_up,
            Action.RECORD: self.on_record,
            Action.PROPOSE: self.on_motion,
            Action.MODERATE: self.on_motion,
            Action.AYE: self.on_vote,
            Action.NO: self.on_vote,
        }
        self._clock = Alarm(lambda: clocks.serve_deadlines(self.tables, self.worker))
        self._started = False
        self.tables.listeners.append(self._table_changed)

    async def cog_unload(self) -> None:
        self.tables.listeners.remove(self._table_changed)
        self._clock.stop()
        self.publisher.stop()
        self.panels.stop()
        self.emojis.stop()
        self.painter.close()
        self.worker.close()

    def _table_changed(self, table: Table) -> None:
        self._clock.set(clocks.next_visit(min(table.deadlines.values(), default=None), now()))
        self.panels.table_changed(table.id)
        self.publisher.kick(table.id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._started:
            self._started = True
            # Connecting can take long, and nobody could play meanwhile.
            await clocks.forgive_downtime(self.tables)
            self._clock.start()
            self.publisher.start()
            self.emojis.start()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            async with self.answering(interaction) as request:
                control = Control.parse(str(dict(interaction.data or {}).get("custom_id")))
                await self.table_for(request, control.table)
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


async def setup(bot: RemiBot) -> None:
    await bot.add_cog(Remi(bot))
