"""What the tournament commands share: which tournament is meant, who may run it, and its status."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import RemiBot
from bot.declines import Declined
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.state import Stage, Tournament
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.screens import MENU_OPTIONS, clip
from bot.present.tournaments.status import status_screen
from bot.present.words.declines import decline_words
from bot.services.tournaments.registry import Tournaments
from bot.services.tournaments.store import Change
from bot.table.sight import sight
from cogs.desk import Desk
from cogs.request import Answered, Request
from cogs.tournaments.director import Director
from data.tournaments import Listed

WHICH = N_("Which tournament, if there are several")
Named = app_commands.Range[str, 1, 100]  # a tournament, by its name or number


async def suggestions(interaction: discord.Interaction[RemiBot], typed: str) -> list[app_commands.Choice[str]]:
    found = _matching(await _visible(interaction, Tournaments(interaction.client.tables)), typed)[:MENU_OPTIONS]
    return [app_commands.Choice(name=clip(f"#{row.id} {row.name}", 100), value=f"#{row.id}") for row in found]


@contextmanager
def objecting(request: Request) -> Iterator[None]:
    try:
        yield
    except Declined as objected:
        raise Answered(decline_words(objected, request.language)) from objected


class TournamentDesk(Desk):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self.tournaments = Tournaments(self.tables)
        self.director = Director(self.hall, self.tournaments)

    async def cog_unload(self) -> None:
        self.director.stop()

    @commands.Cog.listener()
    async def on_hall_open(self) -> None:
        self.director.start()

    @commands.Cog.listener()
    async def on_clocks_moved(self) -> None:
        self.director.sweep()

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    async def on_permissions_changed(self, _before: object, after: discord.Role | discord.abc.GuildChannel) -> None:
        """What could not be said for want of a permission may be possible now."""
        for row in await self.tournaments.of_server(after.guild.id):
            if row.is_live:
                self.director.kick(row.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.director.hear_deletion(event.guild_id or 0, event.message_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.on_server_changed(channel.guild.id)

    @commands.Cog.listener()
    async def on_server_changed(self, guild_id: int) -> None:
        for row in await self.tournaments.of_server(guild_id):
            if row.is_live:
                await self.director.redraw(row.id)

    @commands.Cog.listener()
    async def on_member_forgotten(self, guild_id: int) -> None:
        self.director.sweep()

    @asynccontextmanager
    async def asking(self, interaction: discord.Interaction) -> AsyncIterator[Request]:
        async with self.answering(interaction) as request:
            with objecting(request):
                yield request

    @asynccontextmanager
    async def pressing(self, request: Request, control: Control) -> AsyncIterator[Tournament]:
        with objecting(request):
            tournament = await self.tournaments.get(control.subject)
            is_hidden = (
                tournament.stage is Stage.DRAFT
                or not _permissions(request.interaction, tournament.channel_id).view_channel
            )
            if tournament.guild_id != request.guild_id or is_hidden:
                raise Declined(TournamentWhy.NO_TOURNAMENT)
            yield tournament

    async def press(self, interaction: discord.Interaction, act: str, typed: str | None) -> None:
        """Let a command take the road of its button."""
        async with self.asking(interaction) as request:
            tournament = await self.meant(request, typed)
            await self.hall.handlers[act](request, Control(act, tournament.id))

    async def meant(self, request: Request, typed: str | None) -> Tournament:
        """The one that is named; otherwise the open one, this channel's, or the member's own; otherwise the latest."""
        rows = _matching(await _visible(request.interaction, self.tournaments), typed or "")
        if not rows:
            raise Declined(TournamentWhy.NO_TOURNAMENT)
        channel = request.interaction.channel
        here = channel.parent_id if isinstance(channel, discord.Thread) else request.channel_id
        live = [row for row in rows if row.is_live]
        rows = [row for row in live or rows if row.channel_id == here] or live or rows
        found = [await self.tournaments.get(row.id) for row in (rows if live else rows[:1])]
        own = [t for t in found if t.organiser == request.member.id or t.find(request.member.id)]
        if len(own or found) > 1:
            raise Declined(TournamentWhy.WHICH_TOURNAMENT)
        return (own or found)[0]

    def manages(self, request: Request, tournament: Tournament) -> bool:
        """A moderator counts as one in the tournament's own channel."""
        granted = _permissions(request.interaction, tournament.channel_id)
        is_moderator = granted.manage_messages or granted.manage_guild or granted.administrator
        return request.member.id == tournament.organiser or is_moderator

    async def change(self, tournament: Tournament, change: Change) -> Tournament:
        try:
            return await self.tournaments.change(tournament.id, change)
        finally:
            self.director.kick(tournament.id)

    async def show_status(self, request: Request, tournament: Tournament) -> None:
        manages, tables = self.manages(request, tournament), await self.tournaments.tables_in_play(tournament)
        sights = {table_id: sight(table) for table_id, table in tables.items()}
        await request.show(status_screen(tournament, sights, request.member.id, manages, request.language))


def _permissions(interaction: discord.Interaction, channel_id: int) -> discord.Permissions:
    channel = interaction.guild.get_channel(channel_id) if interaction.guild else None
    if channel is None or channel_id == interaction.channel_id or not isinstance(interaction.user, discord.Member):
        return interaction.permissions
    return channel.permissions_for(interaction.user)


async def _visible(interaction: discord.Interaction, tournaments: Tournaments) -> list[Listed]:
    rows = await tournaments.of_server(interaction.guild_id or 0)
    return [row for row in rows if _permissions(interaction, row.channel_id).view_channel]


def _matching(rows: list[Listed], typed: str) -> list[Listed]:
    """By the number that a suggestion begins with, by the name, or by a part of it."""
    typed = typed.strip().casefold()
    numbered = [row for row in rows if typed.partition(" ")[0] == f"#{row.id}"]
    named = [row for row in rows if typed == row.name.casefold()]
    return numbered or named or [row for row in rows if typed in row.name.casefold()]
