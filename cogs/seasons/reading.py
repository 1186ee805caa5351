"""The `/season` commands that any member may use."""

from functools import partial

from discord import app_commands

from bot.present.controls import Control
from bot.present.language import N_
from bot.present.seasons.controls import LATEST, Look, Mode, SeasonAction
from bot.present.seasons.history import amendments_screen, history_screen
from bot.present.seasons.standings import listing_screen
from cogs.desk import command, handles
from cogs.request import Request
from cogs.seasons.desk import SeasonDesk, names_season
from data.league.seasons import Season


class ReadingDesk(SeasonDesk):
    @command(N_("Show a season's standings"))
    @names_season
    async def standings(self, request: Request, season: app_commands.Range[str, 1, 100] = "") -> None:
        await self._show_listing(request, await self.season_meant(request, season), Look(SeasonAction.STANDINGS))

    @command(N_("Show the rating board"))
    async def ratings(self, request: Request) -> None:
        await self._show_listing(request, None, Look(SeasonAction.RATINGS))

    @command(N_("List the champions of past seasons and tournaments"))
    async def history(self, request: Request) -> None:
        await self.on_history(request, Look(SeasonAction.HISTORY).control)

    @command(N_("List the matches that were voided or corrected, and why"))
    async def changes(self, request: Request) -> None:
        await self.on_amendments(request, Look(SeasonAction.AMENDMENTS).control)

    @command(N_("Get a season's standings as a spreadsheet"))
    @names_season
    async def export(self, request: Request, season: app_commands.Range[str, 1, 100] = "") -> None:
        await request.send(await self.app.exports.season(request.actor, await self.season_meant(request, season)))

    @handles(SeasonAction.STANDINGS)
    async def on_standings(self, request: Request, control: Control) -> None:
        look = Look.of(control)
        if look.subject == LATEST and (pressed := request.interaction.message):
            # The button on a result of release 0.1.0 names no season.
            league = await self.app.leagues.of(request.guild_id)
            look = look._replace(subject=await league.season_of_post(request.channel_id, pressed.id) or LATEST)
        season = await self.season_meant(request, "" if look.subject == LATEST else str(look.subject))
        await self._show_listing(request, season, look)

    @handles(SeasonAction.RATINGS)
    async def on_ratings(self, request: Request, control: Control) -> None:
        await self._show_listing(request, None, Look.of(control))

    @handles(SeasonAction.HISTORY)
    async def on_history(self, request: Request, control: Control) -> None:
        page = await (await self.app.leagues.of(request.guild_id)).history(Look.of(control).page)
        await request.show(history_screen(page, request.language))

    @handles(SeasonAction.AMENDMENTS)
    async def on_amendments(self, request: Request, control: Control) -> None:
        page = await (await self.app.leagues.of(request.guild_id)).amendments(Look.of(control).page)
        await request.show(amendments_screen(page, request.language))

    async def _show_listing(self, request: Request, season: Season | None, look: Look) -> None:
        listing = await (await self.app.leagues.of(request.guild_id)).listing(season, look.page, request.actor.id)
        screen = partial(listing_screen, listing, look.mode)
        if look.mode is Mode.PUBLIC:
            await self.tell_everybody(request, screen)
        else:
            await request.show(screen(request.language))
