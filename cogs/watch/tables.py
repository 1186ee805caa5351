"""Finding a table to watch, mirroring it, and stopping a mirror."""

import asyncio
from itertools import compress

import discord
from discord import app_commands

from bot.present.controls import Control
from bot.present.language import N_, Language
from bot.present.screens import MENU_OPTIONS, clip
from bot.present.watch.live_tables import Live, in_order, list_screen, table_label
from bot.present.watch.mirror import WatchAction, look_up_text
from bot.present.watch.tournament import pairing_title
from bot.services.mirrors import Mirror
from bot.table.sight import sight
from bot.table.state import Table
from cogs.desk import handles
from cogs.request import Answered, Request, private_language
from cogs.watch.desk import WatchDesk
from cogs.watch.frames import pairing_at


class TableCommands(WatchDesk):
    @app_commands.command(name="list", description=N_("See the tables being played in this server"))
    async def list_tables(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await request.show(list_screen(await self._live(interaction, request.language), request.language))

    @app_commands.command(description=N_("Mirror a table in this channel, with commentary"))
    @app_commands.describe(table=N_("A player's name, or the table's channel"))
    async def table(self, interaction: discord.Interaction, table: app_commands.Range[str, 1, 100] = "") -> None:
        async with self.answering(interaction) as request:
            await self._watch(request, table)

    @table.autocomplete("table")
    async def tables_like(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        _ = await private_language(interaction, self.preferences)
        found = [live for live in _matching(await self._live(interaction, _), typed, _) if live.can_mirror]
        return [
            app_commands.Choice(name=clip(table_label(live, _), 100), value=str(live.channel_id))
            for live in found[:MENU_OPTIONS]
        ]

    @app_commands.command(description=N_("End this channel's mirror"))
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            _, mirror = request.language, self.mirrors.in_channel(request.channel_id)
            if mirror is None:
                raise Answered(_("This channel has no mirror."))
            if not request.moderates and request.member.id != mirror.member_id:
                await self._require_stake(request, mirror)
            await self.mirrors.stop(mirror)
            self.projector.kick(request.channel_id)
            await request.say(_("The mirror has stopped."))

    @handles(WatchAction.TABLE)
    async def on_table(self, request: Request, control: Control) -> None:
        await self._watch(request, "".join(request.values))

    @handles(WatchAction.RULES, WatchAction.SCORES, WatchAction.TEXT)
    async def on_look_up(self, request: Request, control: Control) -> None:
        """It tells of whatever this channel's mirror shows, and so of no other table."""
        _, mirror = request.language, self.mirrors.in_channel(request.channel_id)
        frame = await self.frames.of(mirror) if mirror else None
        if frame is None or frame.table is None or frame.table.id != control.number:
            raise Answered(_("That table is no longer mirrored here. `/watch list` shows what is being played."))
        await request.say(look_up_text(control.action, sight(frame.table), _))

    async def _require_stake(self, request: Request, mirror: Mirror) -> None:
        _, member = request.language, request.member.id
        if mirror.table_id is not None and (await self.tables.get(mirror.table_id)).find(member) is None:
            raise Answered(_("This mirror can be stopped by whoever started it, one of its players, or a moderator."))
        if mirror.tournament_id and (await self.frames.tournaments.get(mirror.tournament_id)).organiser != member:
            raise Answered(_("This mirror can be stopped by whoever started it, the organiser, or a moderator."))

    async def _watch(self, request: Request, typed: str) -> None:
        _ = request.language
        found = _matching(await self._live(request.interaction, _), typed, _)
        found = [live for live in found if live.can_mirror] or found
        if typed and not found:
            # The same words for a table that the member can't see as for none.
            raise Answered(_("I found no such table in play. `/watch list` shows those that you can watch."))
        if len(found) != 1:
            await request.show(list_screen(found, _))
            return
        table = await self.tables.get(found[0].sight.table_id)
        if refusal := await self._refusal(request.interaction, table, _):
            raise Answered(refusal)
        await self.start_mirror(request, Mirror(request.guild_id, request.channel_id, request.member.id, table.id))

    async def _refusal(self, interaction: discord.Interaction, table: Table, _: Language) -> str | None:
        channel = f"<#{table.channel_id}>"
        if table.channel_id == interaction.channel_id:
            return _("That table is played in this channel, so it needs no mirror. `/remi table` brings it down.")
        if not table.setup.mirrors:
            return _("That table has turned mirrors off. You can watch it in {channel}.", channel=channel)
        if table.hand is None:
            return _("That match hasn't started yet. Its lobby is in {channel}.", channel=channel)
        if not await self.frames.may_show(table, interaction.user.id):
            return _("{channel} is private, so only one of that table's players can mirror it.", channel=channel)
        return None

    async def _live(self, interaction: discord.Interaction, _: Language) -> list[Live]:
        """Only the tables whose channels the member can see."""
        tables = await self.tables.in_server(interaction.guild_id or 0)
        seen = await asyncio.gather(*(self.audience.includes(interaction.user, table.channel_id) for table in tables))
        tables = list(compress(tables, seen))
        hosts = {host: await self.frames.tournaments.get(host) for host in {t.tournament for t in tables} if host}
        live = []
        for table in tables:
            link, title = table.channel_id, ""
            if table.tournament is not None:
                host, pairing = hosts[table.tournament], pairing_at(hosts[table.tournament], table.id)
                link, title = self.frames.watched_in(host, pairing, table), pairing_title(host, pairing, _)
            can_mirror = await self._refusal(interaction, table, _) is None
            name = await self.audience.name_of(table.channel_id)
            live.append(Live(sight(table), table.channel_id, name, can_mirror, link, title))
        return in_order(live)


def _matching(tables: list[Live], typed: str, _: Language) -> list[Live]:
    """By a channel's id or mention, or else by any part of the names."""
    words = typed.strip(" <#>").casefold()
    by_channel = [live for live in tables if str(live.channel_id) == words]
    return by_channel or [live for live in tables if words in table_label(live, _).casefold()]
