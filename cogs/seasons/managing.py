"""The `/season` commands of a server's managers."""

from functools import partial

from discord import app_commands

from bot.folding import folded
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.screens import MENU_OPTIONS
from bot.present.seasons.controls import Look, SeasonAction
from bot.present.seasons.history import REASON_LENGTH, match_label, void_screen
from bot.present.seasons.managing import begun_screen, ended_screen, reopened_screen
from bot.present.seasons.words import NAME_LENGTH, season_name
from bot.present.words.names import inert, one_line
from bot.services.actor import Actor
from cogs.desk import Desk, command, handles, suggests
from cogs.request import Request
from data.league.seasons import Season

_MOST_MATCHES = 2**53 - 1  # Discord's largest integer


class ManagingDesk(Desk):
    @command(N_("Managers: end this season and start one that runs until you end it"))
    @app_commands.describe(name=N_("The season's name"))
    async def start(self, request: Request, name: app_commands.Range[str, 1, NAME_LENGTH] = "") -> None:
        season, before = await self.app.leagues.start_season(request.actor, name)
        await self.tell_everybody(request, partial(begun_screen, season, before))

    @command(N_("Managers: end this season now, and announce its podium here"))
    async def end(self, request: Request) -> None:
        await request.send(ended_screen(await self.app.leagues.end_season(request.actor), request.language))

    @command(N_("Managers: undo the end of the last season"))
    async def reopen(self, request: Request) -> None:
        season = await self.app.leagues.reopen_season(request.actor)
        await self.tell_everybody(request, partial(reopened_screen, season))

    @handles(SeasonAction.REOPEN)
    async def on_reopen(self, request: Request, control: Control) -> None:
        season = await self.app.leagues.reopen_season(request.actor, Look.of(control).subject)
        await self.tell_everybody(request, partial(reopened_screen, season))

    @command(N_("Managers: name this season"))
    @app_commands.describe(name=N_("The season's name"))
    async def rename(self, request: Request, name: app_commands.Range[str, 1, NAME_LENGTH]) -> None:
        season = await self.app.leagues.rename_season(request.actor, name)
        await _say(request, N_("This season is now **{season}**."), season)

    @command(N_("Managers: let seasons follow the months again"))
    async def monthly(self, request: Request) -> None:
        season, had_ended = await self.app.leagues.make_monthly(request.actor)
        if had_ended:
            await self.tell_everybody(request, partial(reopened_screen, season))
        await _say(request, N_("Seasons follow the months. **{season}** ends with this one."), season)

    @command(N_("Managers: take a match out of the standings and the ratings"))
    @app_commands.describe(match=N_("The number on its result"), reason=N_("Why; everybody can read it"))
    async def void(
        self,
        request: Request,
        match: app_commands.Range[int, 1, _MOST_MATCHES],
        reason: app_commands.Range[str, 1, REASON_LENGTH],
    ) -> None:
        await self.app.leagues.void(request.actor, match, reason)
        by = await self.app.names.label(request.guild_id, request.member)
        await self.tell_everybody(request, partial(void_screen, [match], by, one_line(reason)))

    @void.autocomplete("match")
    @suggests
    async def match_choices(self, actor: Actor, typed: str) -> list[tuple[str, int]]:
        league = await self.app.leagues.of(actor.guild_id)
        labels = [
            (match_label(result.table_id, result.ended_at, placings, league.zone, actor.language), result.table_id)
            for result, placings in await league.latest_matches(MENU_OPTIONS)
        ]
        return [(label, number) for label, number in labels if folded(typed) in folded(label)]


async def _say(request: Request, message: str, season: Season) -> None:
    await request.say(request.language(message, season=inert(season_name(season, request.language))))
