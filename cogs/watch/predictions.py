"""Picking a winner, and the season's best predictors."""

from discord import app_commands

from bot.present.controls import Control
from bot.present.language import N_
from bot.present.watch.callers import callers_screen
from bot.present.watch.crowd import CrowdAction, picked_screen
from cogs.desk import command, handles
from cogs.request import Request
from cogs.seasons.desk import SeasonDesk, names_season


class PredictionDesk(SeasonDesk):
    @command(N_("Show who has picked the most winners in a season"))
    @names_season
    async def predictions(self, request: Request, season: app_commands.Range[str, 1, 100] = "") -> None:
        await self._show_callers(request, season, 0)

    @handles(CrowdAction.PICK)
    async def on_pick(self, request: Request, control: Control) -> None:
        picked = await self.app.predictions.pick(request.actor, control.subject, control.number)
        await request.show(picked_screen(*picked, request.language))

    @handles(CrowdAction.CALLERS)
    async def on_callers(self, request: Request, control: Control) -> None:
        await self._show_callers(request, str(control.subject or ""), control.number)

    async def _show_callers(self, request: Request, typed: str, page: int) -> None:
        season = await self.season_meant(request, typed)
        callers = await self.app.predictions.callers(season)
        await request.show(callers_screen(season, callers, page, request.actor.id, request.language))
