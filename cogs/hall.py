"""What all desks share: the way to answer a member, the messages that are kept in step, and the route of a click."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from bot.declines import Declined, Why
from bot.present.controls import Control, TableAction
from bot.services.events import (
    ClocksResumed,
    MirrorChanged,
    RolesSettled,
    SeasonsChecked,
    ServerChanged,
    TableChanged,
    TournamentChanged,
)
from bot.services.venue import Failed
from bot.table.state import Table
from cogs.actor import DiscordActor, PlaceWhy
from cogs.delivery import sender
from cogs.delivery.champion_posts import ChampionPosts
from cogs.delivery.chat import Chat
from cogs.delivery.emojis import TileEmojis
from cogs.delivery.event_posts import EventPosts
from cogs.delivery.highlight_posts import HighlightPosts
from cogs.delivery.layout import Painter
from cogs.delivery.mirror_posts import MirrorPosts
from cogs.delivery.panels import Panels
from cogs.delivery.poster import Poster
from cogs.delivery.puzzle_posts import PuzzlePosts
from cogs.delivery.season_posts import SeasonPosts
from cogs.delivery.strain import Strain
from cogs.delivery.table_posts import TablePosts
from cogs.delivery.tournament_posts import TournamentPosts
from cogs.request import Request, answering

if TYPE_CHECKING:
    from bot.app import RemiBot

Handler = Callable[[Request, Control], Awaitable[None]]


class Hall(commands.Cog):
    def __init__(self, bot: "RemiBot") -> None:
        self.bot, self.app, self.venue = bot, bot.app, bot.venue
        self.tables, self.servers, self.preferences = bot.app.tables, bot.app.servers, bot.app.preferences
        self.handlers: dict[str, Handler] = {}
        self.emojis = TileEmojis(bot)
        self.strain = Strain(bot.app.thinker)
        self.painter = Painter(self.emojis.markup, self.strain)
        self.channels = sender.Channels(bot, self.painter)
        chat, poster = Chat(), Poster(self.channels)
        self.panels = Panels(bot.app, chat, self.strain)
        self.table_posts = TablePosts(bot.app, poster, bot.link.pacer, chat, self.panels.table_published)
        self.tournament_posts = TournamentPosts(bot.app, poster)
        self.mirror_posts = MirrorPosts(bot.app, poster, self.table_posts, chat, self._is_busy)
        self.highlight_posts = HighlightPosts(bot.app, poster, self._is_busy)
        self.champion_posts = ChampionPosts(bot.app, poster)
        self.event_posts = EventPosts(bot.app, bot)
        self.season_posts = SeasonPosts(bot.app, poster, bot)
        self.puzzle_posts = PuzzlePosts(bot.app, poster)

    async def cog_load(self) -> None:
        events = self.app.events
        events.on(TableChanged, self._table_changed, self.highlight_posts.table_changed)
        events.on(TournamentChanged, lambda changed: self.tournament_posts.work.kick(changed.tournament_id))
        events.on(TournamentChanged, lambda changed: self.event_posts.work.kick(changed.tournament_id))
        events.on(RolesSettled, lambda _: self.champion_posts.alarm.set())
        events.on(TournamentChanged, self.mirror_posts.hear_tournament)
        events.on(MirrorChanged, lambda changed: self.mirror_posts.work.kick(changed.channel_id))
        events.on(SeasonsChecked, lambda _: self.season_posts.alarm.set())
        events.on(ServerChanged, lambda _: self.puzzle_posts.alarm.set())
        events.on(ClocksResumed, lambda _: self.table_posts.alarm.set(), lambda _: self.mirror_posts.sweep())

    async def open(self) -> None:
        await self.app.start()
        self.panels.alarm.start()
        self.highlight_posts.alarm.start()
        self.puzzle_posts.alarm.start()
        for background in (self.table_posts.alarm, self.mirror_posts.alarm, self.season_posts.alarm, self.emojis):
            background.start()
        self.champion_posts.alarm.start()
        self.event_posts.alarm.start()
        await self.mirror_posts.sweep()
        with suppress(Failed):
            self.painter.learn_commands(await sender.registered_commands(self.bot.tree))

    async def cog_unload(self) -> None:
        posts = self.table_posts, self.tournament_posts.work, self.mirror_posts, self.season_posts.alarm
        for running in (
            self.app,
            *posts,
            self.champion_posts.alarm,
            self.event_posts,
            self.highlight_posts.alarm,
            self.puzzle_posts.alarm,
            self.panels,
            self.emojis,
        ):
            running.stop()
        self.painter.close()

    def answering(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Request]:
        actor = DiscordActor(interaction, self.venue)
        return answering(Request(interaction, self.painter, self.bot.link, actor), self.preferences, self.app.names)

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Whether an interaction has a channel, and is within its member's limits. If not, it has been answered."""
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        try:
            if interaction.channel_id is None or interaction.guild_id is None:
                raise Declined(PlaceWhy.NOWHERE)
            self.app.limits.count_click(interaction.user.id)
        except Declined:
            async with self.answering(interaction):
                raise
            return False
        return True

    async def table_for(self, request: Request, table_id: int | None = None) -> Table:
        return await self.app.play.table_for(request.actor, table_id)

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

    def _table_changed(self, changed: TableChanged) -> None:
        self.strain.note_change(changed.table.id)
        self.panels.table_changed(changed.table.id)
        self.table_posts.work.kick(changed.table.id)

    def _is_busy(self) -> bool:
        return self.painter.is_busy or self.strain.is_high or self.bot.link.pacer.is_busy
