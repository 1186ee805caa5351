"""The `/season` commands that any member may use."""

import asyncio
from functools import partial

import discord
from discord import app_commands

from bot.present.controls import Control
from bot.present.language import N_
from bot.present.screens import MENU_OPTIONS, clip
from bot.present.seasons.controls import LATEST, Look, Mode, SeasonAction
from bot.present.seasons.history import amendments_screen, history_screen
from bot.present.seasons.standings import export_screen, listing_screen
from bot.present.seasons.words import find_season, season_name, seasons_like
from cogs.desk import handles
from cogs.request import Answered, Request, private_language
from cogs.seasons.desk import LeagueDesk
from data.league.seasons import Season

_WHICH = N_("A season's name or number (the latest if you leave it out)")


class ReadingCommands(LeagueDesk):
    @app_commands.command(description=N_("Show a season's standings"))
    @app_commands.describe(season=_WHICH)
    async def standings(self, interaction: discord.Interaction, season: app_commands.Range[str, 1, 100] = "") -> None:
        async with self.answering(interaction) as request:
            await self._show_board(request, await self._season(request, season), Look(SeasonAction.STANDINGS))

    @app_commands.command(description=N_("Show the rating board"))
    async def ratings(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self._show_board(request, None, Look(SeasonAction.RATINGS))

    @app_commands.command(description=N_("List the champions of past seasons and tournaments"))
    async def history(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.on_history(request, Look(SeasonAction.HISTORY).control)

    @app_commands.command(description=N_("List the matches that were voided or corrected, and why"))
    async def changes(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as request:
            await self.on_amendments(request, Look(SeasonAction.AMENDMENTS).control)

    @app_commands.command(description=N_("Get a season's standings as a spreadsheet"))
    @app_commands.describe(season=_WHICH)
    async def export(self, interaction: discord.Interaction, season: app_commands.Range[str, 1, 100] = "") -> None:
        async with self.answering(interaction) as request:
            found = await self._season(request, season)
            board = await (await self.league(request.guild_id)).all_standings(found)
            await request.send(await asyncio.to_thread(export_screen, found, board.lines, request.language))

    @standings.autocomplete("season")
    @export.autocomplete("season")
    async def season_choices(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        _ = await private_language(interaction, self.preferences)
        seasons = await (await self.league(interaction.guild_id or 0)).seasons()
        return [
            app_commands.Choice(name=clip(f"{season.number} · {season_name(season, _)}", 100), value=str(season.number))
            for season in seasons_like(typed, seasons, _)[:MENU_OPTIONS]
        ]

    @handles(SeasonAction.STANDINGS)
    async def on_standings(self, request: Request, control: Control) -> None:
        look = Look.of(control)
        season = await self._season(request, "" if look.subject == LATEST else str(look.subject))
        await self._show_board(request, season, look)

    @handles(SeasonAction.RATINGS)
    async def on_ratings(self, request: Request, control: Control) -> None:
        await self._show_board(request, None, Look.of(control))

    @handles(SeasonAction.HISTORY)
    async def on_history(self, request: Request, control: Control) -> None:
        page = await (await self.league(request.guild_id)).history(Look.of(control).page)
        await request.show(history_screen(page, request.language))

    @handles(SeasonAction.AMENDMENTS)
    async def on_amendments(self, request: Request, control: Control) -> None:
        page = await (await self.league(request.guild_id)).amendments(Look.of(control).page)
        await request.show(amendments_screen(page, request.language))

    async def _season(self, request: Request, typed: str) -> Season:
        _, seasons = request.language, await (await self.league(request.guild_id)).seasons()
        season = find_season(typed, seasons, _) if typed else seasons[0]
        if season is None:
            raise Answered(_("This server has no such season. Pick one from the list, or see `/season history`."))
        return season

    async def _show_board(self, request: Request, season: Season | None, look: Look) -> None:
        listing = await (await self.league(request.guild_id)).listing(season, look.page, request.member.id)
        screen = partial(listing_screen, listing, look.mode)
        if look.mode is Mode.PUBLIC:
            await self.tell_everybody(request, screen)
        else:
            await request.show(screen(request.language))
